// A client that costs little, and sends as often as the game can: a pedal that never rests. Its
// words say that it is away, so the AI races its car, and each is relayed and rolled back for.

import { Client } from 'colyseus.js';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { GAME_MESSAGE, PIECE, VERSIONS } from '../../../src/net/protocol';
import { AWAY } from '../../../src/net/rollback/word';
import { channelOf, readFrame, readJson, writeDrive, writeJson } from '../../../src/net/wire';
import { driver } from '../../support/rooms/player';

/** About where a client with a round trip of 150 ms would be. */
const AHEAD_TICKS = 10;

/** Without a code it opens a room. `address` is what a server with --proxy takes it for. */
export async function addBot(server, code, address = '192.0.2.1') {
  const response = await fetch(`${server}matchmake/${code ? `joinById/${code}` : 'create/race'}`, {
    method: 'POST',
    headers: { 'x-forwarded-for': address },
    body: JSON.stringify({ versions: VERSIONS, driver: driver('Bot') }),
  });
  const room = await new Client(server).consumeSeatReservation(await response.json());
  const socket = room.connection.transport.ws['_socket'];
  const send = (bytes) => (bot.messages++, room.sendBytes(GAME_MESSAGE, bytes));
  const bot = {
    room,
    tick: -Infinity,
    messages: 0,
    bytes: () => socket.bytesRead + socket.bytesWritten,
    ask: (request) => send(writeJson('request', request)),
  };
  const drive = (changes) =>
    send(writeDrive({ sentAt: (performance.now() / 1000) * TICKS_PER_SECOND, changes }));
  // Only a race's state is long enough to come in pieces, and it has no use for one.
  let inPieces = false;
  room.onMessage(PIECE, () => (bot.messages++, (inPieces = true)));
  room.onMessage(GAME_MESSAGE, (bytes) => {
    bot.messages++;
    if (inPieces) return void (inPieces = false);
    if (channelOf(bytes) === 'frame') {
      bot.tick = readFrame(bytes).frame.to;
      const ticks = [0, 2].map((i) => bot.tick + AHEAD_TICKS + i);
      return drive(
        ticks.map((tick) => ({ tick, word: AWAY | Math.abs(((4 * tick) & 0x1fe) - 255) })),
      );
    }
    const { kind, card } = readJson(bytes);
    if (kind !== 'race') return;
    bot.ask({ kind: 'state', race: card.number });
    drive([]);
  });
  return bot;
}
