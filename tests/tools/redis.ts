// Two processes share their rooms through a real redis-server, which this starts and stops.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { joinRoom, namesIn, until } from '../support/rooms/player';
import { startServer } from '../support/rooms/server';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const port = await freePort();
const sharing = ['--redis', `redis://127.0.0.1:${port}`];
const servers = [];
const players = [];
let redis;

async function join(...args) {
  players.push(await joinRoom(...args));
  assert.equal(players.at(-1).ending, null, servers.map((it) => it.complaints).join('\n'));
  return players.at(-1);
}

async function refuseWithoutRedis() {
  await assert.rejects(startServer(sharing), /Cannot use Redis at 127\.0\.0\.1/);
}

async function start() {
  redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await once(redis, 'spawn');
  let said = '';
  redis.stdout.on('data', (text) => (said += text));
  await until(() => said.includes('Ready to accept'));
  for (let i = 0; i < 2; i++) servers.push(await startServer([...sharing, '--rooms', '1']));
}

/** Each process holds one room, so of two rooms opened through the first, one is the second's. */
async function raceThroughEither() {
  const [one, other] = servers.map(({ url }) => url);
  for (let room = 0; room < 2; room++) {
    const host = await join(one, null, 'Ana');
    const guest = await join(other, host.code, 'Bo');
    assert.deepEqual(namesIn(guest), ['Ana', 'Bo']);
    host.guest.ask({ kind: 'start' });
    await until(() => host.guest.running && guest.guest.running);
    for (const it of [host, guest]) it.guest.race.advance(0, () => 0);
    await until(() => guest.guest.race.confirmed.now > -200);
    assert.equal(guest.guest.race.repairs, 0);

    const back = await join(one, host.code, 'Bo', { value: guest.token.value });
    await until(() => back.guest.running?.seat === 1);
  }
  assert.equal((await joinRoom(one, null, 'Cy')).ending, 'busy');
}

async function outliveTheOther() {
  for (const { connection } of players) connection.leave();
  servers[1].stop();
  await once(servers[1].child, 'exit');
  await join(servers[0].url, null, 'Di');
}

try {
  for (const step of [refuseWithoutRedis, start, raceThroughEither, outliveTheOther]) {
    await step();
    console.log(`ok ${step.name}`);
  }
} finally {
  for (const { connection } of players) connection.leave();
  for (const server of servers) server.stop();
  redis?.kill();
}
// The clients' time-outs would hold it for some seconds more.
process.exit();
