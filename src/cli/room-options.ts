import { BadInput } from '../formats/bad-input';
import { DEFAULT_MOST_ROOMS } from '../server/rooms/limits';

export const ROOM_VALUES = ['rooms', 'origin', 'redis', 'peer-address', 'public-address'] as const;
type Values = Partial<Record<(typeof ROOM_VALUES)[number], string>>;

export const ROOM_HELP = `Online rooms:
  --rooms N                  the most that this process holds (${DEFAULT_MOST_ROOMS})
  --origin URL[,URL]         other sites whose pages may use them
  --proxy                    trust the last address in X-Forwarded-For
  --redis URL                share them with every process that uses this Redis
  --peer-address HOST:PORT   where those processes reach this one (where it listens)
  --public-address ADDRESS   where browsers reach this one, as HOST[:PORT][/PATH]`;

export interface RoomChoices {
  mostRooms: number;
  origins: string[];
  redis: string | undefined;
  peerAddress: string | undefined;
  publicAddress: string | undefined;
}

function originOf(text: string): string {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new BadInput(`--origin takes addresses such as https://example.com, not "${text}".`);
}

function matching(values: Values, name: keyof Values, form: RegExp, rule: string): void {
  const text = values[name];
  if (text !== undefined && !form.test(text)) {
    throw new BadInput(`--${name} must be ${rule}, not "${text}".`);
  }
}

export function readRoomChoices(values: Values): RoomChoices {
  const { rooms, origin, redis } = values;
  matching(values, 'rooms', /^[1-9]\d{0,4}$/, 'a whole number from 1 to 99999');
  matching(values, 'peer-address', /^([\w.-]+|\[[\da-f:]+\]):\d{1,5}$/i, 'HOST:PORT');
  matching(values, 'public-address', /^[\w.-]+(:\d{1,5})?(\/[\w-]+)*$/, 'HOST[:PORT][/PATH]');
  // It may hold a password, so it is not repeated.
  if (redis !== undefined && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis))) {
    throw new BadInput('--redis takes an address such as redis://localhost:6379.');
  }
  return {
    mostRooms: Number(rooms ?? DEFAULT_MOST_ROOMS),
    origins: origin?.split(',').map((it) => originOf(it.trim())) ?? [],
    redis,
    peerAddress: values['peer-address'],
    publicAddress: values['public-address'],
  };
}
