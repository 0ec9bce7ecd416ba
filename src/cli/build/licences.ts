import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

/** The service worker is made of this and its dependencies, though only the build names it. */
const SERVICE_WORKER = 'workbox-precaching';
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;
const RULE = `\n\n${'='.repeat(80)}\n`;

const readText = (...parts: string[]): string => readFileSync(path.join(...parts), 'utf8').trim();
const manifestIn = (folder: string): Manifest => JSON.parse(readText(folder, 'package.json'));

function folderOf(name: string, from: string): string {
  const folder = path.join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (path.dirname(from) === from) throw new Error(`${name} is not installed. Run npm install.`);
  return folderOf(name, path.dirname(from));
}

function noticeOf(folder: string): string {
  const { name, version, license = 'see below', author } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const texts = files.map((file) => readText(folder, file));
  const owner = typeof author === 'object' ? author.name : (author ?? 'its authors');
  const body = texts.join('\n\n') || `Copyright ${owner}. The package has no licence file.`;
  return `${name} ${version} (${license})\n\n${body}`;
}

/**
 * The game's licence, then those of its dependencies and of theirs. Following package.json, rather
 * than the bundle, also finds the font, the workers' libraries and code that a library has inlined.
 */
export function licenceNotices(root: string): string {
  const folders = new Set([root, folderOf(SERVICE_WORKER, root)]);
  for (const folder of folders) {
    const names = Object.keys(manifestIn(folder).dependencies ?? {});
    for (const name of names) folders.add(folderOf(name, folder));
  }
  const [own, ...others] = [...folders].map(noticeOf);
  return `${[own, ...others.sort()].join(RULE)}\n`;
}

export const licences = (): Plugin => ({
  name: 'licences',
  apply: 'build',
  generateBundle() {
    // The byte order mark names the encoding for hosts that do not.
    const source = `\ufeff${licenceNotices(this.environment.config.root)}`;
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
});
