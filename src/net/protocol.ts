// What a client and a room say to each other, apart from the ticks of a race, which are in wire.ts.

import * as v from 'valibot';
import { ASSISTS } from '../../components/assists';
import { CAR_IDS } from '../../components/cars';
import type { CircuitFile } from '../circuit/file';
import type { CircuitSummary } from '../circuit/summary';
import type { Message } from '../formats/message';
import { LONGEST_PLAYER_NAME } from '../formats/player-name';
import { object, oneOf, whole } from '../formats/schema';
import { OPTION_SCHEMAS } from '../race/options';
import type { CarResult } from '../race/result';
import type { RaceSetup } from '../race/setup';
import { SIMULATION_VERSION } from '../race/version';

/** Both sides must have the same. Raise `protocol` when a message changes between releases. */
export const VERSIONS = { protocol: 1, simulation: SIMULATION_VERSION } as const;

/** What Colyseus calls the game's one kind of room, and its type of message. */
export const ROOM_KIND = 'race';
export const GAME_MESSAGE = 0;
/**
 * A long message from the server comes as pieces of this type, and then its end as a GAME_MESSAGE.
 * The client answers each with an empty one, so that both know a slow line from a dead one.
 */
export const PIECE = 1;
export const PIECE_BYTES = 16_000;

/** A server's answer to whether it has rooms. */
export interface RoomServer {
  rooms: true;
  /** For a caller on the same machine: the game's address on the local network. */
  lan: string | null;
}

/** Why a server gives no seat. */
export const REFUSALS = [
  'oldGame',
  'oldServer',
  'noRoom',
  'full',
  'seatGone',
  'tooManyAttempts',
  'tooManyRooms',
  'busy',
  'badRequest',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** WebSocket close codes after which there is no coming back. */
export const CLOSINGS = { idle: 4100, misbehaved: 4101, replaced: 4102, failed: 4103 } as const;
export type Closing = keyof typeof CLOSINGS;

export const Driver = object({
  // The room shortens it to LONGEST_PLAYER_NAME characters, each of which may be several units.
  name: v.pipe(v.string(), v.maxLength(10 * LONGEST_PLAYER_NAME)),
  paint: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i)),
  assists: v.pipe(v.array(oneOf(ASSISTS)), v.maxLength(ASSISTS.length)),
});
/** What a person brings to a room. */
export type Driver = v.InferOutput<typeof Driver>;

const Settings = object({
  laps: OPTION_SCHEMAS.laps,
  /** The size of the grid, which rivals fill. */
  cars: OPTION_SCHEMAS.cars,
  weather: OPTION_SCHEMAS.weather,
  difficulty: OPTION_SCHEMAS.difficulty,
  /** Everybody drives it, as it leaves the showroom. */
  model: oneOf(CAR_IDS),
});
export type Settings = v.InferOutput<typeof Settings>;

export const Request = v.variant('kind', [
  object({ kind: v.literal('driver'), driver: Driver }),
  /** Asks for that race as it stands, and for its ticks from then on. */
  object({ kind: v.literal('state'), race: whole(0, 1e9) }),
  object({ kind: v.literal('page'), hidden: v.boolean() }),
  // The rest are the host's.
  object({ kind: v.literal('settings'), settings: v.partial(Settings) }),
  object({ kind: v.picklist(['start', 'call-time', 'clear-points']) }),
]);
export type Request = v.InferOutput<typeof Request>;

/** One that every game can build travels as its id. */
export type CircuitSource = { id: string } | { file: CircuitFile };

export interface Person {
  id: number;
  name: string;
  paint: string;
  connected: boolean;
}

export interface Standing {
  /** Null for a rival. */
  id: number | null;
  name: string;
  paint: string;
  points: number;
  /** In the last race. */
  gained: number;
  wins: number;
}

export interface RoomResult {
  hash: string;
  circuitName: string;
  /** The person in each of the first cars. */
  seats: number[];
  cars: CarResult[];
}

export interface RoomState {
  /** In the order that they came. */
  people: Person[];
  host: number | null;
  settings: Settings;
  /** Whether the host's choice of circuit is still being built. */
  building: boolean;
  /** The number of the race that is on, or null between races. */
  race: number | null;
  /** The last race's, until the next starts. */
  result: RoomResult | null;
  /** Leader first. */
  table: Standing[];
}

export interface RaceCard {
  number: number;
  circuit: CircuitSource;
  setup: Omit<RaceSetup, 'circuit'>;
  /** The person in each of the first cars. */
  seats: number[];
}

export type Notice =
  | { kind: 'beat' }
  | { kind: 'welcome'; you: number }
  | { kind: 'room'; room: RoomState }
  | { kind: 'circuit'; circuit: CircuitSummary }
  | { kind: 'race'; card: RaceCard }
  | { kind: 'state'; race: number; saved: string; words: number[] }
  | { kind: 'refused'; fact: Message };
