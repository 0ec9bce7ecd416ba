import * as v from 'valibot';
import { mixSeed } from '../../../systems/model/random';
import { BadInput } from '../../formats/bad-input';
import { message, type Message } from '../../formats/message';
import { BEAT_SECONDS, MOST_BYTES } from '../../net/limits';
import {
  Request,
  type Driver,
  type Notice,
  type RoomResult,
  type RoomState,
  type Settings,
  type Standing,
} from '../../net/protocol';
import { channelOf, readDrive, readJson, writeJson } from '../../net/wire';
import { DEFAULT_OPTIONS } from '../../race/options';
import type { Allowance } from './allowance';
import type { Venue } from './build/venue';
import { formRoomGrid } from './grid';
import { Heat } from './heat';
import { IDLE_SECONDS, SECONDS_BETWEEN_STARTS } from './limits';
import { People, type Member } from './people';
import { addResult } from './points';

const { laps, cars, weather } = DEFAULT_OPTIONS;
const FIRST_SETTINGS: Settings = { laps, cars, weather, difficulty: 'easy', model: 'starter' };

export interface SessionParts {
  seed: number;
  venue: Venue;
  /** Takes a host's message as it came. Rejects with BadInput if it makes no circuit. */
  build(message: Uint8Array, signal: AbortSignal): Promise<Venue>;
  /** The seconds that starts may take, which all the rooms of a process share. */
  starts: Allowance;
  /** A steady clock. */
  seconds(): number;
}

const write = (notice: Notice): Uint8Array => writeJson('notice', notice);

/** All that goes on in a room, from the first arrival to the last leaving. It has no socket. */
export class Session {
  readonly people = new People();
  private settings = FIRST_SETTINGS;
  private venue: Venue;
  private heat: Heat | null = null;
  private result: RoomResult | null = null;
  private table: Standing[] = [];
  private races = 0;
  /** The host's latest choice of circuit, until it is built. */
  private choice: AbortController | null = null;
  /** Who has pressed Start, until the circuit is there. */
  private starter: Member | null = null;
  /** What the next step has to tell everybody. */
  private news = { room: false, circuit: false };
  private activeAt: number;
  private startedAt = -Infinity;
  private beatAt = -Infinity;

  constructor(private readonly parts: SessionParts) {
    this.venue = parts.venue;
    this.activeAt = parts.seconds();
  }

  get idle(): boolean {
    return this.parts.seconds() - this.activeAt > IDLE_SECONDS;
  }

  /** Someone who has lost their connection, and whose seat a newcomer may have. */
  get spare(): Member | undefined {
    return this.people.members.findLast(
      ({ id, send }) => !send && !this.heat?.card.seats.includes(id),
    );
  }

  /** Null if the room is full. */
  join(driver: Driver, send: (bytes: Uint8Array) => void): Member | null {
    if (this.people.full) return null;
    const member = this.people.add(driver);
    this.activeAt = this.parts.seconds();
    this.connect(member, send);
    return member;
  }

  connect(member: Member, send: (bytes: Uint8Array) => void): void {
    member.send = send;
    member.hiddenAt = null;
    send(write({ kind: 'welcome', you: member.id }));
    send(write({ kind: 'circuit', circuit: this.venue.summary }));
    send(write({ kind: 'room', room: this.state }));
    if (this.heat) send(this.heat.announcement);
    this.news.room = true;
  }

  disconnect(member: Member): void {
    member.send = null;
    this.heat?.drop(member);
    this.news.room = true;
  }

  leave(member: Member): void {
    this.disconnect(member);
    this.people.remove(member);
    this.table = this.table.filter(({ id }) => id !== member.id);
  }

  /** Gives up what is being built. */
  close(): void {
    this.choice?.abort();
  }

  /** Returns false for a message that no copy of the game would send. */
  receive(member: Member, bytes: Uint8Array): boolean {
    const channel = channelOf(bytes);
    if (channel !== 'drive' && channel !== 'request' && channel !== 'circuit') return false;
    if (bytes.length > MOST_BYTES[channel]) return false;
    if (channel === 'drive') {
      const drive = readDrive(bytes);
      if (drive) this.heat?.drive(member, drive, this.parts.seconds());
      return drive !== null;
    }
    this.activeAt = this.parts.seconds();
    if (channel === 'circuit') {
      if (this.maySetUp(member)) void this.choose(member, bytes);
      return true;
    }
    const request = v.safeParse(Request, readJson(bytes));
    if (request.success) this.answer(member, request.output);
    return request.success;
  }

  /** Call 30 times a second. */
  step(): void {
    const now = this.parts.seconds();
    if (this.starter && this.mayStart(now)) {
      this.start(this.starter);
      this.parts.starts(this.parts.seconds() - now, now);
    }
    if (this.people.noteAbsences(now)) this.news.room = true;
    if (this.heat) this.activeAt = now;
    const result = this.heat?.step(now, this.people.connected);
    if (result) this.finish(result);
    if (this.news.circuit) this.tell(write({ kind: 'circuit', circuit: this.venue.summary }));
    if (this.news.room) this.tell(write({ kind: 'room', room: this.state }));
    this.news = { room: false, circuit: false };
    if (now - this.beatAt < BEAT_SECONDS) return;
    this.beatAt = now;
    this.tell(write({ kind: 'beat' }));
  }

  private get state(): RoomState {
    const { people, settings, result, table } = this;
    return {
      people: people.members.map(({ id, name, paint, send }) => ({
        ...{ id, name, paint },
        connected: send !== null,
      })),
      host: people.host?.id ?? null,
      building: this.choice !== null,
      race: this.heat?.card.number ?? null,
      ...{ settings, result, table },
    };
  }

  /** The game's own circuits are all light, so nobody else's starts can hold theirs up. */
  private mayStart(now: number): boolean {
    if (this.choice || now < this.startedAt + SECONDS_BETWEEN_STARTS) return false;
    return this.venue.circuit.builtIn || this.parts.starts(0, now);
  }

  private maySetUp(member: Member): boolean {
    return member === this.people.host && !this.heat;
  }

  /** One from a person who is no longer the host may be honest, so it is only passed over. */
  private answer(member: Member, request: Request): void {
    const { heat } = this;
    if (request.kind === 'state') {
      if (request.race === heat?.card.number) heat.sendState(member);
      return;
    }
    if (request.kind === 'page') {
      member.hiddenAt = request.hidden ? this.parts.seconds() : null;
      return;
    }
    if (request.kind === 'driver') this.people.dress(member, request.driver);
    else if (request.kind === 'call-time' && member === this.people.host) heat?.callTime();
    else if (!this.maySetUp(member)) return;
    else if (request.kind === 'settings') this.settings = { ...this.settings, ...request.settings };
    else if (request.kind === 'clear-points') this.table = [];
    else if (request.kind === 'start') this.starter = member;
    this.news.room = true;
  }

  /** A later choice takes its place at once. */
  private async choose(by: Member, bytes: Uint8Array): Promise<void> {
    this.choice?.abort();
    const { signal } = (this.choice = new AbortController());
    this.news.room = true;
    try {
      const venue = await this.parts.build(bytes, signal);
      if (signal.aborted) return;
      this.venue = venue;
    } catch (error) {
      if (signal.aborted) return;
      this.starter = null;
      this.refuse(by, error instanceof BadInput ? error.fact : message('online.notBuilt'));
    }
    this.choice = null;
    this.news = { room: true, circuit: true };
  }

  private start(by: Member): void {
    this.starter = null;
    const { circuit } = this.venue;
    const { connected } = this.people;
    const most = circuit.grid.length;
    if (connected.length === 0) return;
    if (connected.length > most) {
      return this.refuse(by, message('race.gridFull', { circuit: circuit.name, most }));
    }
    const { seed } = this.parts;
    const { laps, weather, cars } = this.settings;
    const number = ++this.races;
    const settings = { ...this.settings, cars: Math.min(cars, most) };
    const grid = formRoomGrid(connected, settings, this.table, seed);
    const card = {
      number,
      circuit: circuit.builtIn ? { id: circuit.id } : { file: circuit.file },
      setup: { kind: 'race' as const, laps, weather, seed: mixSeed(seed, number), cars: grid },
      seats: connected.map(({ id }) => id),
    };
    this.heat = new Heat(card, circuit, (this.startedAt = this.parts.seconds()));
    this.result = null;
    this.tell(this.heat.announcement);
    this.news.room = true;
  }

  private finish(result: RoomResult): void {
    const stays = ({ id }: Standing): boolean =>
      id === null || this.people.members.some((member) => member.id === id);
    // A race that was called off before anybody had finished counts for nothing.
    const counts = result.cars[0].status === 'finished';
    if (counts) this.table = addResult(this.table, result).filter(stays);
    this.result = counts ? result : null;
    this.heat = null;
    this.news.room = true;
  }

  private refuse({ send }: Member, fact: Message): void {
    send?.(write({ kind: 'refused', fact }));
  }

  private tell(bytes: Uint8Array): void {
    for (const { send } of this.people.members) send?.(bytes);
  }
}
