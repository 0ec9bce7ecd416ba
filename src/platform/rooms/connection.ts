import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { joinBytes } from '../../formats/columns';
import { BEAT_SECONDS, SEAT_KEPT_SECONDS } from '../../net/limits';
import {
  CLOSINGS,
  GAME_MESSAGE,
  PIECE,
  REFUSALS,
  ROOM_KIND,
  VERSIONS,
  type Closing,
  type Driver,
  type Refusal,
} from '../../net/protocol';
import { callServer } from './server';

/** Why there is no room any more, or never was. */
export type Ending = Refusal | Closing | 'unreachable' | 'lost';

/** A connection is given up after so many of the server's beats have not come. */
const MISSED_BEATS = 5;
const RETRY_SECONDS = 1.5;
const HANDSHAKE_SECONDS = 10;
/** These may pass, so someone who has a seat tries again. */
const PASSING: readonly Ending[] = ['unreachable', 'busy', 'tooManyAttempts'];

export interface ConnectionParts {
  server: string;
  /** Where the key to the seat is kept, so that it outlasts a reload. */
  token: { value: string | null };
  driver(): Driver;
  onMessage(bytes: Uint8Array): void;
  /** `connected` has changed. */
  onChange(): void;
  onEnd(ending: Ending): void;
}

const sleep = (seconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** A seat in a room, which it takes again whenever the socket is lost. */
export class Connection {
  ended = false;
  private room: Room | null = null;
  private missedBeats = 0;
  private watch: ReturnType<typeof setInterval> | undefined;

  /** Without a code, it opens a new room. */
  constructor(
    private readonly parts: ConnectionParts,
    public code: string | null,
  ) {}

  get connected(): boolean {
    return this.room !== null;
  }

  /** Settles after one attempt. Someone who holds a seat there goes on trying. */
  async open(): Promise<void> {
    const ending = await this.connect();
    if (!ending) return;
    if (this.key && PASSING.includes(ending)) void sleep(RETRY_SECONDS).then(() => this.retry());
    else this.end(ending);
  }

  /** What is sent while there is no socket is lost. */
  send(bytes: Uint8Array): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(GAME_MESSAGE, bytes);
  }

  /** Gives the seat up. */
  leave(): void {
    if (this.ended) return;
    this.ended = true;
    this.parts.token.value = null;
    this.detach(true);
  }

  /** The key to a seat in this room, if one is held. */
  private get key(): string | null {
    const [keptIn, key] = this.parts.token.value?.split(':') ?? [];
    return keptIn === this.code ? key : null;
  }

  private end(ending: Ending): void {
    if (this.ended) return;
    this.ended = true;
    this.parts.onEnd(ending);
  }

  private async connect(): Promise<Ending | null> {
    const { code, key, parts } = this;
    if (key) {
      const ending = await this.take(`reconnect/${code}`, { reconnectionToken: key });
      if (ending !== 'seatGone') return ending;
    }
    const route = code ? `joinById/${code}` : `create/${ROOM_KIND}`;
    return this.take(route, { driver: parts.driver() });
  }

  /** The library would make the request too, but with cookies, which a room has no use for. */
  private async take(route: string, claim: object): Promise<Ending | null> {
    const { server } = this.parts;
    const answer = await callServer(server, route, { ...claim, versions: VERSIONS });
    const refusalIn = (text: unknown): Ending =>
      REFUSALS.find((it) => it === text) ?? 'unreachable';
    if (!answer?.sessionId) return refusalIn(answer?.error);
    const reservation = answer as unknown as SeatReservation;
    const joined = new Client(server).consumeSeatReservation(reservation).then(
      (room) => this.attach(room),
      (error: Error) => refusalIn(error.message),
    );
    return Promise.race([joined, sleep(HANDSHAKE_SECONDS).then((): Ending => 'unreachable')]);
  }

  private attach(room: Room): null {
    const { parts } = this;
    if (this.ended || this.room) {
      void room.leave();
      return null;
    }
    this.room = room;
    this.code = room.roomId;
    parts.token.value = room.reconnectionToken;
    const pieces: Uint8Array[] = [];
    room.onMessage(PIECE, (bytes: Uint8Array) => {
      this.missedBeats = 0;
      pieces.push(bytes);
      room.sendBytes(PIECE, new Uint8Array());
    });
    room.onMessage(GAME_MESSAGE, (bytes: Uint8Array) => {
      this.missedBeats = 0;
      parts.onMessage(pieces.length > 0 ? joinBytes([...pieces.splice(0), bytes]) : bytes);
    });
    room.onLeave((closeCode) => void this.recover(closeCode));
    this.missedBeats = 0;
    // Counted, and not timed, so that a page that was frozen first reads what has come meanwhile.
    this.watch = setInterval(() => {
      if (++this.missedBeats > MISSED_BEATS) void this.recover(null);
    }, BEAT_SECONDS * 1000);
    parts.onChange();
    return null;
  }

  private detach(forGood: boolean): void {
    const { room } = this;
    clearInterval(this.watch);
    this.room = null;
    room?.removeAllListeners();
    room?.onMessage('*', () => undefined);
    if (room?.connection.isOpen) void room.leave(forGood);
  }

  private async recover(closeCode: number | null): Promise<void> {
    this.detach(false);
    const closing = (Object.keys(CLOSINGS) as Closing[]).find((it) => CLOSINGS[it] === closeCode);
    if (closing) return this.end(closing);
    this.parts.onChange();
    await this.retry();
  }

  private async retry(): Promise<void> {
    for (let left = SEAT_KEPT_SECONDS; left > 0; left -= RETRY_SECONDS) {
      if (this.ended || this.room) return;
      const ending = await this.connect();
      if (!ending) return;
      if (!PASSING.includes(ending)) return this.end(ending);
      await sleep(RETRY_SECONDS);
    }
    this.end('lost');
  }
}
