import { LONGEST_PLAYER_NAME, tidyName } from '../../formats/player-name';
import { MOST_PEOPLE } from '../../net/limits';
import type { Driver } from '../../net/protocol';
import { PLAYER_NAME, PLAYER_PAINT } from '../../race/field';
import { HIDDEN_HOST_SECONDS } from './limits';

/** One for each person, should all come in the same. */
const SPARE_PAINTS = [
  PLAYER_PAINT,
  ...['#38b6ff', '#ffd02e', '#2fc96e', '#ff5fae', '#f6f3ea', '#ff7a1a', '#8d4cf0'],
];

export interface Member extends Driver {
  readonly id: number;
  /** Null while their connection is lost. */
  send: ((bytes: Uint8Array) => void) | null;
  /** When their page was hidden, if it is. */
  hiddenAt: number | null;
}

const shorten = (name: string, length: number): string =>
  [...name].slice(0, length).join('').trim();

function freeName(asked: string, others: readonly Member[]): string {
  // The game would show that name as the word for the reader.
  const taken = [PLAYER_NAME, ...others.map(({ name }) => name)].map((it) => it.toLowerCase());
  const clean = tidyName(asked);
  let name = clean;
  for (let n = clean ? 2 : 1; !name || taken.includes(name.toLowerCase()); n++) {
    name = `${shorten(clean, LONGEST_PLAYER_NAME - 2)} ${n}`.trim();
  }
  return name;
}

/** Who is in a room, in the order that they came. No two have the same name or paint. */
export class People {
  readonly members: Member[] = [];
  private lastId = 0;
  /** Those whose page has been hidden for long. */
  private absent: Member[] = [];

  get full(): boolean {
    return this.members.length >= MOST_PEOPLE;
  }

  get connected(): Member[] {
    return this.members.filter(({ send }) => send);
  }

  /** Of those who are there, the first to have come. So a host who reloads is the host again. */
  get host(): Member | undefined {
    const { connected } = this;
    return connected.find((member) => !this.absent.includes(member)) ?? connected[0];
  }

  /** Returns whether that makes another the host. */
  noteAbsences(now: number): boolean {
    const { host } = this;
    this.absent = this.members.filter((it) => now - (it.hiddenAt ?? now) >= HIDDEN_HOST_SECONDS);
    return this.host !== host;
  }

  add(driver: Driver): Member {
    const member: Member = { ...driver, id: ++this.lastId, send: null, hiddenAt: null };
    this.dress(member, driver);
    this.members.push(member);
    return member;
  }

  dress(member: Member, { name, paint, assists }: Driver): void {
    const others = this.members.filter((other) => other !== member);
    const isFree = (it: string): boolean => others.every((other) => other.paint !== it);
    member.name = freeName(name, others);
    member.paint = [paint.toLowerCase(), ...SPARE_PAINTS].find(isFree) ?? paint;
    member.assists = assists;
  }

  remove(member: Member): void {
    const index = this.members.indexOf(member);
    if (index >= 0) this.members.splice(index, 1);
  }
}
