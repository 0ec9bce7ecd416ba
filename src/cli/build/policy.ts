import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'self'",
  // The cars are SVG text, painted and then shown as images.
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CHARSET = /<meta charset[^>]*>/;

/** In the page itself, so that it holds on any host. Vite's dev server could not run under it. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      CHARSET,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
});
