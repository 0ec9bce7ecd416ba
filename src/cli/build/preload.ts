import type { HtmlTagDescriptor, Plugin } from 'vite';

/**
 * Has the page fetch the bulk of the game from the start. The first script imports it dynamically, so
 * as to run without waiting for it, and the browser would otherwise ask only then.
 */
export const preloadGame = (): Plugin => ({
  name: 'preload-game',
  apply: 'build',
  transformIndexHtml: (_, { chunk: first }): HtmlTagDescriptor[] =>
    (first?.dynamicImports ?? []).map((name) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${name}` },
      injectTo: 'head',
    })),
});
