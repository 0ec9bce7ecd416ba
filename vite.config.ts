import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { earlyText } from './src/cli/build/catalogue.ts';
import { precompress } from './src/cli/build/compress.ts';
import { installable } from './src/cli/build/installable.ts';
import { leanFonts } from './src/cli/build/fonts.ts';
import { languages } from './src/cli/build/languages.ts';
import { leanLibraries } from './src/cli/build/lean.ts';
import { licences } from './src/cli/build/licences.ts';
import { contentSecurityPolicy } from './src/cli/build/policy.ts';
import { preloadGame } from './src/cli/build/preload.ts';
import { namedRoomServer } from './src/cli/build/room-server.ts';

const roomServer = namedRoomServer();

/** These import only each other and libraries. */
const PURE_FOLDERS = ['components', 'systems', 'src/(formats|circuit|layout|race|net|profile)'];
const ROOT = normalizePath(import.meta.dirname).replace(/[^\w/]/g, '\\$&');

export default defineConfig({
  // Relative addresses let the build run under any sub-path.
  base: './',
  publicDir: false,
  define: { 'import.meta.env.ROOM_SERVER': JSON.stringify(roomServer) },
  // The usual build tries `eval`, which the page's policy would log as a violation.
  resolve: {
    alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }],
  },
  plugins: [
    earlyText(),
    languages(),
    leanLibraries(),
    leanFonts(),
    preloadGame(),
    contentSecurityPolicy(roomServer),
    licences(),
    precompress(),
    installable(),
  ],
  // The dev server's scan for dependencies does not read this from tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  // Only a module worker can leave the file parsers to be loaded on demand.
  worker: { format: 'es' },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The first race needs all of the largest script, and `npm run bench -- bytes` guards its size.
    chunkSizeWarningLimit: 1100,
  },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/refusals.ts'],
    // No module keeps state, so files can share a worker, and with it a warm compiler.
    isolate: false,
    // Node runs the pure folders itself: through Vite's module runner a race is several times slower.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [new RegExp(`^${ROOT}/(${PURE_FOLDERS.join('|')})/`)] } },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
