import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import send, { type SendOptions, type SendResult } from '@fastify/send';
import Negotiator from 'negotiator';

const METHODS = ['GET', 'HEAD'];
/** Bounds what a client can queue by asking and never reading. A browser just connects again. */
const REQUESTS_PER_CONNECTION = 1000;
/** Those for which the build writes a `.gz` twin. */
const COMPRESSED = /\.(js|css)$/;
const LAST_BYTES = /^bytes=-0*[1-9]\d*$/;

const HEADERS = {
  // To a sandboxed frame, even the game's own scripts come from another origin.
  'Access-Control-Allow-Origin': '*',
  'X-Content-Type-Options': 'nosniff',
  Vary: 'Accept-Encoding',
};

/** Looks at the disk for each request, so that a rebuild needs no restart. */
async function find(request: IncomingMessage, root: string, route: string): Promise<SendResult> {
  const { range = '' } = request.headers;
  // A date cannot tell a file from its twin, nor two builds of one second apart. The ETag can.
  const options: SendOptions = { root, cacheControl: false, lastModified: false };
  const whole: SendOptions = { ...options, acceptRanges: false };

  // A range always counts the bytes of the file itself.
  if (!range && COMPRESSED.test(route) && new Negotiator(request).encoding(['gzip'])) {
    const twin = await send(request, `${route}.gz`, whole);
    const type = `${send.mime.getType(route)}; charset=utf-8`;
    const headers = { ...twin.headers, 'Content-Type': type, 'Content-Encoding': 'gzip' };
    if (twin.type === 'file') return { ...twin, headers };
  }
  const found = await send(request, route, options);
  // The library refuses "the last N bytes" of a shorter file, where HTTP asks for all of it.
  return found.statusCode === 416 && LAST_BYTES.test(range) ? send(request, route, whole) : found;
}

async function answer(
  root: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!METHODS.includes(request.method ?? '')) {
    return void response.writeHead(405, { Allow: METHODS.join(', ') }).end();
  }
  // An answer that is queued behind another never hears the client leave, so it opens no file yet.
  if (!response.socket) await once(response, 'socket');
  const [route] = (request.url ?? '').split('?');
  const { statusCode, headers, stream, type } = await find(request, root, route);
  const isHashed = type === 'file' && route.startsWith('/assets/');
  const caching = isHashed ? 'max-age=31536000, immutable' : 'no-cache';
  response.writeHead(statusCode, { ...headers, ...HEADERS, 'Cache-Control': caching });
  await pipeline(stream, response);
}

/** Serves a build. Whatever goes wrong with a request ends its connection, and nothing more. */
export function createSiteServer(folder: string): Server {
  const server = createServer((request, response) => {
    answer(folder, request, response).catch(() => response.destroy());
  });
  server.maxRequestsPerSocket = REQUESTS_PER_CONNECTION;
  return server;
}
