// Forty rooms of eight, racing at once in one process, over loopback.

import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { MOST_PEOPLE } from '../../../src/net/limits';
import { until } from '../../support/rooms/player';
import { startServer } from '../../support/rooms/server';
import { atLeast, atMost, judge } from '../judge';
import { addBot } from './bot';

/** Fewer, on a machine that has no core to spare, still give the cost of one. */
const ROOMS = Number(process.env.ROOMS ?? 40);
const SECONDS = 12;
/** IPv4 and TCP with timestamps, were each message a packet. */
const HEADER_BYTES = 52;

async function usage({ child }, collect = false) {
  child.send({ collect });
  // A library of Colyseus's sends messages of its own.
  for await (const [reply] of on(child, 'message')) if ('rss' in reply) return reply;
}

async function fillRoom(server, index) {
  const address = `198.51.100.${index}`;
  const bots = [await addBot(server.url, null, address)];
  while (bots.length < MOST_PEOPLE)
    bots.push(await addBot(server.url, bots[0].room.roomId, address));
  return bots;
}

async function raceAll(server, seconds) {
  const rooms = [];
  while (rooms.length < ROOMS) rooms.push(await fillRoom(server, rooms.length));
  for (const [host] of rooms) host.ask({ kind: 'start' });
  const bots = rooms.flat();
  await until(() => bots.every(({ tick }) => tick > 0), 120);

  const read = async () => ({
    ...(await usage(server)),
    at: performance.now() / 1000,
    bots: bots.map(({ tick, messages, bytes }) => ({ tick, messages, bytes: bytes() })),
  });
  const before = await read();
  await sleep(seconds * 1000);
  const after = await read();
  const open = await usage(server, true);
  await Promise.all(bots.map(({ room }) => room.leave()));
  await sleep(2000);

  const elapsed = after.at - before.at;
  const rates = (field) => after.bots.map((it, i) => (it[field] - before.bots[i][field]) / elapsed);
  return {
    pace: Math.min(...rates('tick')) / TICKS_PER_SECOND,
    core: (after.seconds - before.seconds) / elapsed,
    kernel: (after.kernel - before.kernel) / elapsed,
    bytes: Math.max(...rates('bytes')),
    messages: Math.max(...rates('messages')),
    open,
    closed: await usage(server, true),
  };
}

export async function run() {
  const server = await startServer(['--proxy']);
  try {
    // The first round leaves compiled code and the circuit behind, which are no leak.
    const first = await raceAll(server, 3);
    const { pace, core, kernel, bytes, messages, open, closed } = await raceAll(server, SECONDS);
    const rows = [
      ['Race time over real time, slowest room', pace, atLeast(0.97)],
      ['Processor time over real time', core, atMost(1)],
      ['  in the kernel', kernel],
      ['Messages a second a player, both ways', messages, atLeast(50)],
      ['kB/s a player, both ways', bytes / 1000],
      ['  with TCP and IP headers', (bytes + HEADER_BYTES * messages) / 1000, atMost(10)],
      ['MB resident', open.rss / 1e6],
      ['MB of heap and buffers, rooms open', open.bytes / 1e6],
      ['  closed', closed.bytes / 1e6],
      ['  closed, over the round before', closed.bytes / first.closed.bytes, atMost(1.05)],
    ];
    return judge(`${ROOMS} rooms of ${MOST_PEOPLE}`, rows, 2);
  } finally {
    server.stop();
  }
}
