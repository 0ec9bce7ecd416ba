// An earlier commit's own source, to be measured beside this one in the same run.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = path.resolve(import.meta.dirname, '../..');
const RELEASE = '12c7966';

export const EARLIER = process.env.AGAINST ?? RELEASE;

/** Its folder lies within this checkout, and so uses the same libraries. */
export function checkOutEarlier() {
  const commit = execFileSync('git', ['rev-parse', EARLIER], {
    cwd: ROOT,
    encoding: 'utf8',
  }).trim();
  const folder = path.join(ROOT, '.earlier', commit);
  if (existsSync(folder)) return folder;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 1e9 });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

export const moduleIn = (folder, name) => import(pathToFileURL(path.join(folder, name)).href);
