import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a build under a sub-path, as a static host might. Port 0 picks a free one. */
export async function serveBuild(folder, port = 0) {
  const files = sirv(folder, { dev: true });
  const prefix = '/games/late-apex';
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}${prefix}/`;
  return { url, close: () => server.close().closeAllConnections() };
}
