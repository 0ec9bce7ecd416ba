// The real server, in a process of its own, with the game's own client.

import { once } from 'node:events';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { PIECE_BYTES, VERSIONS } from '../../../src/net/protocol';
import { callerOf, mayCall } from '../../../src/server/rooms/callers';
import { ATTEMPTS_PER_MINUTE, ROOMS_PER_ADDRESS } from '../../../src/server/rooms/limits';
import { stadium } from '../../support/circuits';
import { driver, joinRoom, namesIn, until } from '../../support/rooms/player';
import { startServer } from '../../support/rooms/server';

const NAMED = 'https://game.example';
const MOST_ROOMS = 20;
let server;

beforeAll(async () => {
  server = await startServer(['--proxy', '--origin', `${NAMED}/play`, '--rooms', `${MOST_ROOMS}`]);
});
afterAll(() => {
  const { exitCode } = server.child;
  server.stop();
  expect(exitCode).toBeNull();
});

async function join(code, name, token?) {
  const player = await joinRoom(server.url, code, name, token);
  onTestFinished(() => player.connection.leave());
  return player;
}

const post = (route, body, headers = {}) =>
  fetch(`${server.url}matchmake/${route}`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ versions: VERSIONS, driver: driver('A'), ...body }),
  });
const refusalOf = async (...args) => (await (await post(...args)).json()).error;
const socketOf = ({ connection }) => connection['room'].connection.transport.ws;

test('a lost connection and a reload both lead back to the same seat', async () => {
  const host = await join(null, 'Ana');
  const guest = await join(host.code, 'Bo');
  const lost = guest.token.value;
  socketOf(guest).close();
  await until(() => guest.token.value !== lost && guest.guest.room.people[1].connected);

  // The old page's socket is still open, as after a change of network.
  const reloaded = await join(host.code, 'Bo', { value: guest.token.value });
  expect(reloaded.guest.you).toBe(guest.guest.you);
  await until(() => guest.ending === 'replaced');
  expect(namesIn(reloaded)).toEqual(['Ana', 'Bo']);

  host.connection.leave();
  await until(() => reloaded.guest.room.host === reloaded.guest.you);
});

/** Asks for a socket, and says nothing on it. */
const upgradeTo = ({ room, sessionId, reconnectionToken: key }, headers = {}) =>
  request(
    `${server.url}${room.processId}/${room.roomId}?sessionId=${sessionId}` +
      (key ? `&reconnectionToken=${key}` : ''),
    {
      headers: {
        ...{ ...headers, connection: 'Upgrade', upgrade: 'websocket' },
        ...{ 'sec-websocket-version': 13, 'sec-websocket-key': 'A'.repeat(22) + '==' },
      },
    },
  ).end();

test('a seat outlasts more drops on the way back to it, and then the old key is void', async () => {
  const host = await join(null, 'Ana');
  const { token, guest } = await join(host.code, 'Bo');
  const claim = [`reconnect/${host.code}`, { reconnectionToken: token.value.split(':')[1] }];
  for (let drops = 0; drops < 2; drops++) {
    const seat = await (await post(...claim)).json();
    (await once(upgradeTo(seat), 'upgrade'))[1].destroy();
  }
  expect((await join(host.code, 'Bo', { ...token })).guest.you).toBe(guest.you);
  expect(await refusalOf(...claim)).toBe('seatGone');
});

test('a reload that meets a failure tries again, and a newcomer is told at once', async () => {
  const { code, token, guest } = await join(null, 'Ana');
  const network = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => network.mockRestore());
  network.mockRejectedValueOnce(new Error('Offline.'));
  expect((await join(code, 'Bo')).ending).toBe('unreachable');
  network.mockRejectedValueOnce(new Error('Offline.'));
  expect((await join(code, 'Ana', { ...token })).guest.you).toBe(guest.you);
});

test('a long race card comes in pieces, so that a slow line is never silent', async () => {
  const host = await join(null, 'A');
  const points = Array.from({ length: 600 }, (_, i) => (i / 300) * Math.PI).map((angle) => ({
    ...{ x: 300 * Math.cos(angle), y: 300 * Math.sin(angle), width: 12 },
  }));
  const sizes = [];
  socketOf(host).addEventListener('message', ({ data }) => sizes.push(data.byteLength));
  host.guest.chooseCircuit({
    file: { ...stadium({ straight: 60, radius: 25, width: 12 }).file, points },
  });
  host.guest.ask({ kind: 'start' });
  await until(() => host.guest.running || host.errors.length > 0);
  expect(host.guest.running.card.circuit.file.points).toHaveLength(points.length);
  expect(Math.max(...sizes)).toBe(PIECE_BYTES + 2);
});

test.each([
  ['pings', 0x89],
  ['pongs', 0x8a],
])('a flood of %s costs a client its seat', async (_, opcode) => {
  const host = await join(null, 'A');
  const seat = await (await post(`joinById/${host.code}`, {})).json();
  const [, socket] = await once(upgradeTo(seat), 'upgrade');
  onTestFinished(() => void socket.destroy());
  await until(() => namesIn(host).length === 2);
  const frames = Array(2000).fill([opcode, 0x80, 0, 0, 0, 0]);
  socket.on('error', () => {}).write(Uint8Array.from(frames.flat()));
  await until(() => namesIn(host).length === 1, 10);
});

test('a client that has left is cut off, though it never answers the close', async () => {
  const seat = await (await post('create/race', {})).json();
  const [, socket] = await once(upgradeTo(seat), 'upgrade');
  // A binary frame with a mask of zeros, which holds LEAVE_ROOM.
  socket.resume().write(Uint8Array.of(0x82, 0x81, 0, 0, 0, 0, 12));
  await until(() => socket.readableEnded, 10);
  socket.destroy();
});

test("without a proxy, a page is the server's own only under a name that no stranger can have", () => {
  const may = (host, behindProxy = false, origins = []) =>
    mayCall({ headers: { host, origin: `http://${host}` } }, { origins, behindProxy });
  const own = ['localhost:4780', '192.168.1.4:80', '[::1]:4780', 'den.local', hostname()];
  expect(own.filter((host) => !may(host))).toEqual([]);
  const others = ['a.example:4780', 'localhost.example', '10.0.0.1.example', 'a.notlocal'];
  expect(others.filter((host) => may(host))).toEqual([]);
  expect(may('a.example', true) && may('a.example', false, ['http://a.example'])).toBe(true);
});

test('a ninth is told that the room is full, unless somebody in the lobby has gone', async () => {
  const host = await join(null, 'A');
  const others = await Promise.all([...'BCDEFGH'].map((name) => join(host.code, name)));
  expect((await join(host.code, 'I')).ending).toBe('full');
  others[0].connection['detach'](false);
  await until(() => host.guest.room.people.some(({ connected }) => !connected));
  expect(
    namesIn(await join(host.code, 'I'))
      .toSorted()
      .join(''),
  ).toBe('ACDEFGHI');
});

test('a drawn circuit is built in another process, while this one goes on answering', async () => {
  const [host, elsewhere] = [await join(null, 'A'), await join(null, 'B')];
  const { file, key } = stadium({ straight: 300, radius: 40, width: 12 });
  host.guest.chooseCircuit({ file });
  await until(() => host.guest.room.building);
  elsewhere.guest.ask({ kind: 'start' });
  await until(() => elsewhere.guest.running);
  expect(host.guest.room.building).toBe(true);
  await until(() => host.guest.circuit.key === key);
});

test('another version is told which side has to update', async () => {
  const versions = (by) => ({ versions: { ...VERSIONS, simulation: VERSIONS.simulation + by } });
  expect(await refusalOf('create/race', versions(-1))).toBe('oldGame');
  expect(await refusalOf('create/race', versions(1))).toBe('oldServer');
});

test('rooms cannot be listed, or joined without their code', async () => {
  await join(null, 'A');
  for (const route of ['join/race', 'joinOrCreate/race', '']) {
    expect(await refusalOf(route, {})).toBe('badRequest');
  }
  expect(await refusalOf('joinById/BBBBBBBB', {})).toBe('noRoom');
  expect(await (await fetch(`${server.url}matchmake/race`)).json()).toEqual({
    rooms: true,
    lan: null,
  });
});

test('another origin is refused unless it is named, even with a seat', async () => {
  const { code } = await join(null, 'A');
  const route = `joinById/${code}`;
  expect((await post(route, {}, { origin: 'https://other.example' })).status).toBe(403);
  const named = await post(route, {}, { origin: NAMED });
  expect(named.headers.get('access-control-allow-origin')).toBe(NAMED);

  const seat = await named.json();
  const upgrade = (origin) => upgradeTo(seat, { origin });
  expect((await once(upgrade('https://other.example'), 'response'))[0].statusCode).toBe(403);
  (await once(upgrade(NAMED), 'upgrade'))[1].destroy();
});

test.each([
  ['a length of four thousand million', [[13, 0xdb, 255, 255, 255, 255]]],
  ['an unknown type', [[17, 5, 0]]],
  ['nothing', [[]]],
  ['broken JSON', [[17, 0, 0, 123]]],
  ['a flood', Array(2000).fill([17, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0])],
])('a client that sends %s is put out, and the room goes on', async (_, messages) => {
  const host = await join(null, 'A');
  const guest = await join(host.code, 'B');
  await until(() => namesIn(host).length === 2);
  for (const bytes of messages) socketOf(guest).send(Uint8Array.from(bytes));
  await until(() => guest.ending === 'misbehaved' && namesIn(host).length === 1);
});

test('an oversized message costs only its connection, and an oversized request is refused', async () => {
  const host = await join(null, 'A');
  const token = host.token.value;
  socketOf(host).send(new Uint8Array(1_100_000));
  await until(() => host.token.value !== token);
  expect(await refusalOf('create/race', { padding: 'x'.repeat(3000) })).toBe('badRequest');
});

test('one address gets so many attempts a minute, and no other pays for them', async () => {
  const guess = (address) => refusalOf('joinById/BBBBBBBB', {}, { 'x-forwarded-for': address });
  let attempts = 0;
  while ((await guess(`${attempts}, 192.0.2.1`)) === 'noRoom' && attempts < 1000) attempts++;
  // A minute may have turned meanwhile.
  expect(attempts).toBeGreaterThanOrEqual(ATTEMPTS_PER_MINUTE);
  expect(attempts).toBeLessThanOrEqual(2 * ATTEMPTS_PER_MINUTE);
  expect(await guess('192.0.2.2')).toBe('noRoom');
});

test('an address may open so many rooms, and a process holds so many, however fast they come', async () => {
  const open = (address) => refusalOf('create/race', {}, { 'x-forwarded-for': address });
  const burst = (address) => Promise.all(Array.from({ length: 30 }, (_, i) => open(address(i))));
  const opened = (refusals) => refusals.filter((it) => !it).length;
  const fromOne = await burst(() => '192.0.2.3');
  expect(opened(fromOne)).toBe(ROOMS_PER_ADDRESS);
  expect(fromOne).toContain('tooManyRooms');
  const fromMany = await burst((i) => `198.51.100.${i}`);
  expect(opened(fromMany)).toBeLessThanOrEqual(MOST_ROOMS - ROOMS_PER_ADDRESS);
  expect(fromMany).toContain('busy');
});

test('a forwarded address counts only behind a proxy, and an IPv6 home counts as one', () => {
  const from = (remoteAddress, behindProxy = false) =>
    callerOf(
      { headers: { 'x-forwarded-for': '192.0.2.9' }, socket: { remoteAddress } },
      behindProxy,
    );
  expect([from('::ffff:10.0.0.1'), from('10.0.0.1', true)]).toEqual(['10.0.0.1', '192.0.2.9']);
  expect(from('2001:db8::1')).toBe(from('2001:db8::2'));
  expect(from('2001:db8:0:1::1')).not.toBe(from('2001:db8::1'));
});
