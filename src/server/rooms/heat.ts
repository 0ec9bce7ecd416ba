import { FIRST_TICK, TICK_SECONDS, TICKS_PER_SECOND } from '../../../components/clock';
import type { CompiledCircuit } from '../../circuit/compile';
import type { Notice, RaceCard, RoomResult } from '../../net/protocol';
import { Authority } from '../../net/rollback/authority';
import { SeatedRace } from '../../net/seated-race';
import { peopleAreHome, timeLimit } from '../../net/time-limit';
import { MOST_FRAME_TICKS, writeFrame, writeJson, type Drive } from '../../net/wire';
import { classification } from '../../race/result';
import { createStallWatch } from '../../race/stall';
import type { Member } from './people';

/** The lights wait this long for a phone that is still building the circuit. */
const GRID_SECONDS = 10;
/** Time for the clients to set their clocks before the first light. */
const LEAD_IN_SECONDS = 0.6;
/** Time to enjoy the last person's finish. */
const FLOURISH_SECONDS = 2;
/** The rivals who are then still out are run this many ticks a step. */
const HURRIED_TICKS = 80;
/** A client is sent the whole state at most this often. */
const STATE_SECONDS = 1;

/** Someone who has the circuit, and is sent the ticks. */
interface Follower {
  wantsState: boolean;
  statedAt: number;
  /** Whether they have drawn the grid, which their first Drive shows. */
  ready: boolean;
  lag: number;
}

/** One race of a room. Each `now` is in seconds, on a steady clock. */
export class Heat {
  /** What tells a client of it. */
  readonly announcement: Uint8Array;
  private readonly seated: SeatedRace;
  private readonly authority: Authority;
  private readonly followers = new Map<Member, Follower>();
  private readonly stalled: () => boolean;
  private goAt: number | null = null;
  private homeAt = Infinity;
  private called = false;

  constructor(
    readonly card: RaceCard,
    private readonly circuit: CompiledCircuit,
    private readonly openedAt: number,
  ) {
    this.announcement = writeJson('notice', { kind: 'race', card } satisfies Notice);
    this.seated = new SeatedRace({ ...card.setup, circuit });
    this.authority = new Authority(this.seated, card.seats.length);
    this.stalled = createStallWatch(this.seated.race.world);
  }

  sendState(member: Member): void {
    const known = this.followers.get(member) ?? { statedAt: -Infinity, ready: false, lag: NaN };
    this.followers.set(member, { ...known, wantsState: true });
  }

  drive(member: Member, { sentAt, changes }: Drive, now: number): void {
    const follower = this.followers.get(member);
    // It was meant for the race before.
    if (!follower) return;
    follower.ready = true;
    if (this.goAt !== null) follower.lag = (now - this.goAt) * TICKS_PER_SECOND - sentAt;
    const seat = this.card.seats.indexOf(member.id);
    if (seat >= 0) this.authority.hear(seat, changes);
  }

  drop(member: Member): void {
    this.followers.delete(member);
    const seat = this.card.seats.indexOf(member.id);
    if (seat >= 0) this.authority.vacate(seat);
  }

  callTime(): void {
    this.called = true;
  }

  /** Runs and sends the ticks that are due. Returns the result, once there is one. */
  step(now: number, connected: readonly Member[]): RoomResult | null {
    this.sendStates(now);
    if (this.called) return this.result();
    if (this.goAt === null && this.waitsForGrid(now, connected)) return null;
    this.goAt ??= now + LEAD_IN_SECONDS - FIRST_TICK * TICK_SECONDS;

    const { seated } = this;
    const hurried = now >= this.homeAt + FLOURISH_SECONDS;
    const due = hurried ? seated.now + HURRIED_TICKS : (now - this.goAt) * TICKS_PER_SECOND;
    const frame = this.authority.runTo(Math.min(Math.floor(due), seated.now + MOST_FRAME_TICKS));
    const copyWith = writeFrame(frame);
    for (const [member, follower] of this.followers) {
      member.send?.(copyWith(follower.lag));
      follower.lag = NaN;
    }

    const { world } = seated.race;
    if (this.homeAt === Infinity && peopleAreHome(world)) this.homeAt = now;
    const late = this.homeAt === Infinity && seated.now * TICK_SECONDS >= timeLimit(world);
    return (seated.over && hurried) || late || this.stalled() ? this.result() : null;
  }

  private waitsForGrid(now: number, connected: readonly Member[]): boolean {
    const awaited = (member: Member): boolean =>
      this.card.seats.includes(member.id) && !this.followers.get(member)?.ready;
    return now < this.openedAt + GRID_SECONDS && connected.some(awaited);
  }

  private sendStates(now: number): void {
    let bytes: Uint8Array | undefined;
    for (const [member, follower] of this.followers) {
      if (!follower.wantsState || now < follower.statedAt + STATE_SECONDS) continue;
      bytes ??= writeJson('notice', {
        kind: 'state',
        race: this.card.number,
        saved: this.seated.write(),
        words: this.authority.words,
      } satisfies Notice);
      member.send?.(bytes);
      Object.assign(follower, { wantsState: false, statedAt: now });
    }
  }

  private result(): RoomResult {
    const cars = classification(this.seated.race.world).map((car) =>
      car.status === 'racing' ? { ...car, status: 'not-finished' as const } : car,
    );
    const { seats } = this.card;
    return { hash: this.seated.hash(), circuitName: this.circuit.name, seats, cars };
  }
}
