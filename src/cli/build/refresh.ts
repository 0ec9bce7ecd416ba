import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { InlineConfig } from 'vite';

const ROOT = path.join(import.meta.dirname, '../../..');

const SOURCES = [
  'assets',
  'components',
  'systems',
  'src',
  'index.html',
  'package.json',
  'vite.config.ts',
];

/** `last` is a file that only a complete build leaves behind. */
const PRODUCTS = {
  site: { last: 'dist/sw.js', config: {} },
  command: {
    last: 'dist-cli/main.js',
    config: {
      configFile: false,
      build: {
        ssr: true,
        outDir: 'dist-cli',
        rolldownOptions: {
          input: ['main', 'build-circuit'].map((name) => path.join(ROOT, `src/cli/${name}.ts`)),
        },
      },
    },
  },
} satisfies Record<string, { last: string; config: InlineConfig }>;

/** A folder's own time counts, since that is all that a deleted file changes. */
function lastChanged(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(file) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => lastChanged(path.join(file, name))));
}

export const isStale = (product: string, sources: string[]): boolean =>
  !existsSync(product) || sources.some((source) => lastChanged(source) > lastChanged(product));

/** Builds quietly, unless the build is there and newer than every source. */
export async function refresh(product: keyof typeof PRODUCTS, onBuild?: () => void): Promise<void> {
  const { last, config } = PRODUCTS[product];
  const inRoot = (file: string): string => path.join(ROOT, file);
  if (!isStale(inRoot(last), SOURCES.map(inRoot))) return;
  onBuild?.();
  const { build } = await import('vite');
  await build({ root: ROOT, logLevel: 'error', ...config });
}
