import type { Duplex } from 'node:stream';
import type { WebSocketClient } from '@colyseus/ws-transport';
import { CLOSINGS } from '../../net/protocol';
import { createAllowance, type Allowance } from './allowance';
import { BYTE_RATE, MESSAGE_RATE } from './limits';

type Socket = WebSocketClient['ref'];

/** What a socket emits as it breaks a limit, so that its room can take its seat away. */
export const FLOODED = 'flooded';
/** Time for the close to arrive. */
const PARTING_MILLISECONDS = 500;

export const seconds = (): number => performance.now() / 1000;

/** Reads no more, as the other end may go on sending, and never answer the close. */
export function hangUp(socket: Socket, code: number): void {
  if (socket.isPaused) return;
  socket.close(code);
  socket.pause();
  setTimeout(() => socket.terminate(), PARTING_MILLISECONDS);
}

/** Counts all that comes for as long as the socket is open, with or without a seat. */
export function meter(socket: Socket, stream: Duplex): void {
  const [messages, volume] = [MESSAGE_RATE, BYTE_RATE].map(createAllowance);
  const spend = (allowance: Allowance, amount: number): void => {
    if (allowance(amount, seconds())) return;
    socket.emit(FLOODED);
    hangUp(socket, CLOSINGS.misbehaved);
  };
  for (const event of ['message', 'ping', 'pong']) socket.on(event, () => spend(messages, 1));
  stream.on('data', (chunk: Buffer) => spend(volume, chunk.length));
}
