import type { Plugin } from 'vite';

/** A named room server is called over HTTP, and then over a WebSocket. */
function connections(server: string | null): string[] {
  const origin = server && new URL(server).origin;
  return origin ? [`connect-src 'self' ${origin} ${origin.replace('http', 'ws')}`] : [];
}

const POLICY = [
  "default-src 'self'",
  // The cars are SVG text, painted and then shown as images.
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

const CHARSET = /<meta charset[^>]*>/;

/** In the page itself, so that it holds on any host. Vite's dev server could not run under it. */
export const contentSecurityPolicy = (roomServer: string | null): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      CHARSET,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${[...POLICY, ...connections(roomServer)].join('; ')}" />`,
    ),
});
