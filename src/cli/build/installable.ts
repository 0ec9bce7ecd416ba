import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { english } from './catalogue.ts';
import { keeperName } from './languages.ts';

const INK = '#12151c';

/** The mark keeps to the middle of its square, so one picture also serves under a launcher's mask. */
const ICONS = [
  { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
  { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
  { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

const icons = (): Plugin => ({
  name: 'icons',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: ICONS[0].src }, injectTo: 'head' },
  ],
  generateBundle() {
    for (const fileName of new Set(ICONS.map(({ src }) => src))) {
      const source = readFileSync(path.join(this.environment.config.root, 'assets', fileName));
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
});

/** The manifest, its icons, and a service worker that stores the build, and of its languages those in use. */
export const installable = (): Plugin[] => [
  icons(),
  ...VitePWA({
    // The game chooses when to register, and when a new version may take over.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: 'Late Apex',
      short_name: 'Late Apex',
      description: english()['html.description'],
      categories: ['games'],
      display: 'fullscreen',
      background_color: INK,
      theme_color: INK,
      icons: ICONS,
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt}'],
      importScripts: [keeperName()],
      // No use offline, and someone who races alone should not have to fetch it.
      globIgnores: ['assets/online-room-*'],
      // The page is the same whatever race its address asks for, and there is no other page.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      // So that the first visit, too, can lose its connection.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  }),
];
