import { once } from 'node:events';
import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { listen } from '../../src/server/listen';
import { createSiteServer } from '../../src/server/site';

const SCRIPT = Array.from({ length: 100 }, (_, i) => String(i).padStart(2, '0')).join('');
const FILES = {
  'site/index.html': 'the page',
  'site/empty.txt': '',
  'site/sw.js': 'no twin',
  'site/assets/game.js': SCRIPT,
  'site/assets/game.js.gz': gzipSync(SCRIPT),
  // More than the sockets' buffers take, so that its download stalls until it is read.
  'site/large.bin': Buffer.alloc(32e6),
  'private.txt': 'not the game',
};
const folder = mkdtempSync(path.join(tmpdir(), 'late-apex-'));
mkdirSync(path.join(folder, 'site/assets'), { recursive: true });
for (const [name, content] of Object.entries(FILES))
  writeFileSync(path.join(folder, name), content);

const host = '127.0.0.1';
const server = createSiteServer(path.join(folder, 'site'));
const port = await listen(server, host, [0]);
afterEach(() => vi.restoreAllMocks());
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

/** Unlike fetch, it sends the route as it is, and unpacks nothing. */
async function get(route, headers = {}, method = 'GET') {
  const asking = request({ host, port, path: route, headers, method }).end();
  const [response] = await once(asking, 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

const script = (headers) => get('/assets/game.js', { 'accept-encoding': 'gzip', ...headers });
const asking = (route) => `GET ${route} HTTP/1.1\r\nHost: game\r\n\r\n`;
const dial = () => connect(port, host).on('error', () => {});

test('scripts are sent compressed and kept for good, and the page is always checked', async () => {
  const { headers, bytes } = await script();
  expect(String(gunzipSync(bytes))).toBe(SCRIPT);
  expect(headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: 'Accept-Encoding',
  });
  const page = await get('/?circuit=x');
  expect(page).toMatchObject({ text: 'the page', headers: { 'cache-control': 'no-cache' } });
  expect((await get('/', { 'if-none-match': page.headers.etag })).status).toBe(304);
  expect((await get('/assets/missing.js')).headers['cache-control']).toBe('no-cache');
});

test('a script is sent plain to a client that refuses gzip, or where it has no twin', async () => {
  expect((await script({ 'accept-encoding': 'gzip;q=0' })).text).toBe(SCRIPT);
  expect((await get('/assets/game.js')).text).toBe(SCRIPT);
  expect((await get('/sw.js', { 'accept-encoding': 'gzip' })).text).toBe('no twin');
});

test.each([
  ['bytes=0-0', 0, 0],
  ['bytes=10-19', 10, 19],
  ['bytes=190-', 190, 199],
  ['bytes=190-5000', 190, 199],
  ['bytes=-6', 194, 199],
])('%s is those bytes of the file itself', async (range, first, last) => {
  const { status, headers, text } = await script({ range });
  expect([status, headers['content-range']]).toEqual([206, `bytes ${first}-${last}/200`]);
  expect(text).toBe(SCRIPT.slice(first, last + 1));
});

test.each(['bytes=100-50', 'bytes=200-', 'bytes=-0'])('%s is refused', async (range) => {
  const { status, headers } = await script({ range });
  expect([status, headers['content-range']]).toEqual([416, 'bytes */200']);
});

test.each([
  { range: 'bytes=-5000' },
  { range: 'bytes=0-1,8-9' },
  { range: 'laps=1-2' },
  { range: 'bytes=10-19', 'if-range': '"an earlier build"' },
])('%j gets the whole file', async (headers) => {
  expect(await script(headers)).toMatchObject({ status: 200, text: SCRIPT });
});

test('any range of any file is refused, or answered with the bytes that the answer names', async () => {
  const piece = fc.oneof(
    fc.nat(300),
    fc.constantFrom('-', '-', ',', ' ', 'x', '.', '9'.repeat(30)),
  );
  const name = fc.constantFrom('assets/game.js', 'empty.txt');
  const holds = async (name, pieces) => {
    const { status, headers, text } = await get(`/${name}`, { range: `bytes=${pieces.join('')}` });
    if (status === 416) return;
    const [first, last] = headers['content-range']?.match(/\d+/g).map(Number) ?? [0, Infinity];
    expect(status).toBe(last === Infinity ? 200 : 206);
    expect(text).toBe(FILES[`site/${name}`].slice(first, last + 1));
  };
  const property = fc.asyncProperty(name, fc.array(piece, { maxLength: 6 }), holds);
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['/../private.txt', 403],
  ['/..%2fprivate.txt', 403],
  ['/missing.js', 404],
  ['/assets/', 404],
  ['/index.html/', 404],
  [`/${'a'.repeat(5000)}`, 404],
  ['/%E0%A4%A', 400],
  ['/%00', 400],
])('only the build is served: route %#', async (route, status) => {
  expect((await get(route)).status).toBe(status);
});

test('files can only be read, and HEAD gives their size alone', async () => {
  expect(await get('/', {}, 'PUT')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  expect(await get('/', {}, 'HEAD')).toMatchObject({
    text: '',
    headers: { 'content-length': '8' },
  });
});

test.each([
  ['no HTTP at all', '\x16\x03\x01\xff\r\n\r\n'],
  ['half a request', 'GET / HT'],
  ['no path', asking('*')],
  ['a path of bytes beyond ASCII', asking('/assets/\xff\xfe/..')],
  ['an endless header', `GET / HTTP/1.1\r\nRange: bytes=${'1-2,'.repeat(9000)}`],
  ['a broken body', 'GET / HTTP/1.1\r\nHost: game\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n'],
  ['an upgrade', 'GET / HTTP/1.1\r\nHost: game\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n'],
])('the server outlives %s', async (_, text) => {
  await once(dial().end(text, 'latin1').resume(), 'close');
  expect((await get('/')).text).toBe('the page');
});

test('the server outlives a connection that it cannot accept', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  server.emit('error', new Error('accept ENFILE'));
  expect(warn).toHaveBeenCalledWith('accept ENFILE');
  expect((await get('/')).text).toBe('the page');
});

test('the server outlives a file that a rebuild removes as it is being opened', async () => {
  const { createReadStream } = fs;
  vi.spyOn(fs, 'createReadStream').mockImplementationOnce((file) => createReadStream(`${file}~`));
  await expect(get('/')).rejects.toThrow();
  expect((await get('/')).text).toBe('the page');
});

test.each([
  ['as it starts', 1, (socket, done) => server.once('request', done)],
  ['midway', 1, (socket, done) => socket.once('data', done)],
  ['with others queued behind it', 20, (socket, done) => socket.once('data', done)],
])('a download that is cancelled %s leaves no file open', async (_, requests, when) => {
  const opening = vi.spyOn(fs, 'createReadStream');
  const socket = dial();
  socket.write(asking('/large.bin').repeat(requests));
  when(socket, () => socket.resetAndDestroy());
  await once(socket, 'close');
  await vi.waitFor(() => {
    const streams = opening.mock.results.map(({ value }) => value);
    expect(streams.map(({ closed }) => closed)).toEqual([true]);
  });
});

test('requests sent without waiting are answered in turn', async () => {
  const socket = dial();
  socket.write(`${asking('/sw.js')}${asking('/').replace('game', 'game\r\nConnection: close')}`);
  expect(String(await buffer(socket))).toMatch(/no twin.*the page$/s);
});
