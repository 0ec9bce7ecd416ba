import { randomInt } from 'node:crypto';
import {
  ClientState,
  matchMaker,
  Protocol,
  Room,
  ServerError,
  type Client,
  type Deferred,
} from '@colyseus/core';
import type { WebSocketClient } from '@colyseus/ws-transport';
import { CODE_LENGTH, CODE_LETTERS } from '../../net/code';
import { MOST_PEOPLE, SEAT_KEPT_SECONDS } from '../../net/limits';
import {
  CLOSINGS,
  GAME_MESSAGE,
  PIECE,
  PIECE_BYTES,
  type Closing,
  type Driver,
  type Refusal,
} from '../../net/protocol';
import { channelOf } from '../../net/wire';
import { DEFAULT_CIRCUIT } from '../../race/options';
import { createAllowance, type Allowance } from './allowance';
import type { Builder } from './build/builder';
import { MOST_UNREAD_BYTES, REQUEST_RATE } from './limits';
import { FLOODED, hangUp, seconds } from './meter';
import type { Member } from './people';
import { Session } from './session';

const STEP_MILLISECONDS = 1000 / 30;
const MOST_QUEUED = 100;

export interface RoomParts {
  builder: Builder;
  starts: Allowance;
  mostRooms: number;
  /** Where this process is, for the others that share its rooms. */
  peerAddress: string;
}

interface Connection {
  member: Member;
  requests: Allowance;
  /** Settles once its seat is being kept, or is given up. */
  onGone?(): void;
}

export const refusal = (reason: Refusal): ServerError => new ServerError(400, reason);

const socketOf = (client: Client): WebSocketClient['ref'] => (client as WebSocketClient).ref;

async function freeCode(): Promise<string> {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  const code = Array.from({ length: CODE_LENGTH }, letter).join('');
  return (await matchMaker.getRoomById(code)) ? freeCode() : code;
}

/** Joins a Session to Colyseus, which finds rooms, reserves seats and keeps them for a return. */
export class RaceRoom extends Room {
  /** The session counts the people. This leaves room for those who are on their way in or out. */
  override maxClients = 2 * MOST_PEOPLE;
  private session!: Session;
  private readonly connections = new Map<Client, Connection>();
  private readonly keptSeats = new Map<Member, Deferred<Client>>();
  /** Each return brings a new key. Until its person has answered, they may hold any of these. */
  private readonly keysInDoubt = new Map<Member, string[]>();

  override async onCreate({ parts }: { parts: () => RoomParts }): Promise<void> {
    const { builder, starts, mostRooms, peerAddress } = parts();
    this.setPatchRate(null);
    this.roomId = await freeCode();
    await this.setPrivate();
    await this.setMetadata({ peerAddress });
    if (matchMaker.stats.local.roomCount >= mostRooms) {
      this.autoDispose = false;
      throw refusal('busy');
    }
    const venue = builder.own(DEFAULT_CIRCUIT);
    this.session = new Session({
      seed: randomInt(2 ** 32),
      venue,
      build: builder.build,
      starts,
      seconds,
    });
    this.setSimulationInterval(() => this.step(), STEP_MILLISECONDS);

    // Colyseus would decode whatever came, trusting the lengths in it, so it is left only its own two.
    const pass = this['_onMessage'].bind(this) as (client: Client, bytes: Buffer) => void;
    this['_onMessage'] = (client: Client, bytes: Buffer) => {
      const isOwn = bytes[0] === Protocol.JOIN_ROOM || bytes[0] === Protocol.LEAVE_ROOM;
      if (!this.accepts(client, bytes, isOwn)) this.expel(client, 'misbehaved');
      else if (isOwn) pass(client, bytes);
    };
  }

  override onDispose(): void {
    // A room that was refused has none.
    this.session?.close();
  }

  override onJoin(client: Client, { driver }: { driver: Driver }): void {
    const { session } = this;
    const spare = session.people.full && session.spare;
    if (spare) {
      this.keptSeats.get(spare)?.reject(new Error('The seat has gone to a newcomer.'));
      session.leave(spare);
    }
    const member = session.join(driver, this.senderTo(client));
    if (!member) throw refusal('full');
    this.attach(client, member);
  }

  override async onLeave(client: Client, consented: boolean): Promise<void> {
    if (consented) hangUp(socketOf(client), Protocol.WS_CLOSE_CONSENTED);
    const connection = this.connections.get(client);
    if (!connection) return;
    const { member, onGone } = connection;
    this.connections.delete(client);
    if (consented) return this.unseat(member);
    this.session.disconnect(member);
    // Colyseus keeps no seat for a client with messages queued, which it takes for a newcomer.
    if (this.keysInDoubt.has(member)) delete (client as Partial<WebSocketClient>)._enqueuedMessages;
    const keys = this.keysInDoubt.get(member) ?? [client.reconnectionToken];
    const kept = this.allowReconnection(client, SEAT_KEPT_SECONDS);
    this.keptSeats.set(member, kept);
    onGone?.();
    try {
      const returned = await kept;
      this.keysInDoubt.set(member, [...keys, returned.reconnectionToken]);
      this.attach(returned, member);
      this.session.connect(member, this.senderTo(returned));
    } catch {
      this.unseat(member);
    } finally {
      this.keptSeats.delete(member);
    }
  }

  /** A fault of ours ends this room, and no other. */
  private fail(error: unknown): void {
    console.error(error);
    void this.disconnect(CLOSINGS.failed);
  }

  /**
   * A phone that has changed network is back before its old connection is known to be dead. Returns
   * the key under which its seat is kept.
   */
  async release(shown: string): Promise<string> {
    const key = [...this.keysInDoubt.values()].find((it) => it.includes(shown))?.at(-1) ?? shown;
    const old = [...this.connections].find(([it]) => it.reconnectionToken === key);
    if (!old) return key;
    const [client, connection] = old;
    await new Promise<void>((resolve) => {
      connection.onGone = resolve;
      socketOf(client).once('close', resolve).close(CLOSINGS.replaced);
      socketOf(client).terminate();
    });
    return key;
  }

  private attach(client: Client, member: Member): void {
    this.connections.set(client, { member, requests: createAllowance(REQUEST_RATE) });
    socketOf(client).once(FLOODED, () => this.expel(client, 'misbehaved'));
  }

  private unseat(member: Member): void {
    this.keysInDoubt.delete(member);
    this.session.leave(member);
  }

  private senderTo(client: Client): (bytes: Uint8Array) => void {
    return (bytes) => {
      if (socketOf(client).bufferedAmount > MOST_UNREAD_BYTES) return socketOf(client).terminate();
      let rest = bytes;
      for (; rest.length > PIECE_BYTES; rest = rest.subarray(PIECE_BYTES)) {
        client.sendBytes(PIECE, rest.subarray(0, PIECE_BYTES));
      }
      client.sendBytes(GAME_MESSAGE, rest);
    };
  }

  /** Hands the game's messages to the session. Returns false for one that breaks a rule. */
  private accepts(client: Client, bytes: Buffer, isOwn: boolean): boolean {
    const connection = this.connections.get(client);
    const message = bytes.subarray(2);
    if (!connection) return false;
    if (bytes[0] === Protocol.ROOM_DATA_BYTES && bytes[1] === PIECE) {
      // The transport's unanswered pings are only waiting behind the other pieces.
      Object.assign(socketOf(client), { pingCount: 0 });
      return message.length === 0;
    }
    if (!connection.requests(Number(channelOf(message) !== 'drive'), seconds())) return false;
    if (bytes[0] === Protocol.JOIN_ROOM) this.keysInDoubt.delete(connection.member);
    if (isOwn) return true;
    const isGame = bytes[0] === Protocol.ROOM_DATA_BYTES && bytes[1] === GAME_MESSAGE;
    if (!isGame || client.state !== ClientState.JOINED) return false;
    try {
      return this.session.receive(connection.member, message);
    } catch (error) {
      this.fail(error);
      return true;
    }
  }

  private expel(client: Client, reason: Closing): void {
    const connection = this.connections.get(client);
    if (connection) this.unseat(connection.member);
    this.connections.delete(client);
    hangUp(socketOf(client), CLOSINGS[reason]);
  }

  private step(): void {
    try {
      this.session.step();
    } catch (error) {
      return this.fail(error);
    }
    if (this.session.idle) void this.disconnect(CLOSINGS.idle);
    for (const client of this.connections.keys()) {
      // What is sent to one that never says hello is queued, out of the socket's sight.
      if (((client as WebSocketClient)._enqueuedMessages?.length ?? 0) > MOST_QUEUED)
        this.expel(client, 'misbehaved');
    }
  }
}
