import type { IncomingMessage, Server } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { isCode } from '../../net/code';
import { MOST_BYTES } from '../../net/limits';
import { mayCall, type Callers } from './callers';
import { meter } from './meter';

const ROUTE = /^\/([\w-]+)\/(\w+)\?sessionId=([\w-]+)(?:&reconnectionToken=([\w-]+))?$/;
/** Marks a connection that another process has passed on, so that none goes round in circles. */
const RELAYED = 'x-late-apex-relayed';
/** A connection that answers none of so many pings is dead. */
const PINGS = { pingInterval: 3000, pingMaxRetries: 4 };

/** Passes a connection, unread, to the process that has its room. */
function relay(request: IncomingMessage, socket: Duplex, peerAddress: string): void {
  const { hostname, port } = new URL(`tcp://${peerAddress}`);
  const peer = connect({ host: hostname.replace(/[[\]]/g, ''), port: Number(port), noDelay: true });
  const headers = Object.entries({ ...request.headers, [RELAYED]: 1 });
  const lines = [`GET ${request.url} HTTP/1.1`, ...headers.map((it) => it.join(': '))];
  peer.write(`${lines.join('\r\n')}\r\n\r\n`, 'latin1');
  pipeline(socket, peer, socket, () => [socket, peer].forEach((it) => it.destroy()));
}

/** Takes the WebSockets of those who hold a seat. All others get one answer, which tells nothing. */
export class Sockets extends WebSocketTransport {
  constructor(
    server: Server,
    private readonly callers: Callers,
  ) {
    // Colyseus puts two bytes before a message.
    super({ server, maxPayload: MOST_BYTES.circuit + 2, ...PINGS });
    // It repeats the HTTP server's errors, which are told of there.
    this.wss.removeAllListeners('error').on('error', () => undefined);
    // The library's own would take every upgrade, and print a stack for each that it then refuses.
    server.removeAllListeners('upgrade').on('upgrade', (request, socket: Duplex, head: Buffer) => {
      socket.on('error', () => socket.destroy());
      this.admit(request, socket, head).catch(() => {
        socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
      });
    });
  }

  private async admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const [, processId, code = '', sessionId, token] = ROUTE.exec(request.url ?? '') ?? [];
    if (!isCode(code) || !mayCall(request, this.callers)) throw new Error('Not for a room.');
    if (matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId, token)) {
      return this.wss.handleUpgrade(request, socket, head, (client) => {
        meter(client, socket);
        this.wss.emit('connection', client, request);
      });
    }
    const elsewhere = processId !== matchMaker.processId && !request.headers[RELAYED];
    const room = elsewhere && (await matchMaker.getRoomById(code));
    if (!room || room.processId !== processId) throw new Error('No such seat.');
    relay(request, socket, room.metadata.peerAddress);
  }
}
