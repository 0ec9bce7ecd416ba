// An earlier commit's own source, to be measured beside this one in the same run.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = path.resolve(import.meta.dirname, '../..');
const RELEASE = '12c7966';

export const EARLIER = process.env.AGAINST ?? RELEASE;

/** It uses this checkout's libraries. */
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
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Runs that commit's own benchmark, and returns the way to read a figure by its row's name. */
export function earlierFigures(benchmark) {
  const { stdout, stderr } = spawnSync('npm', ['run', '-s', 'bench', '--', benchmark], {
    cwd: checkOutEarlier(),
    env: { ...process.env, DIST: undefined },
    encoding: 'utf8',
  });
  return (name) => {
    const row = stdout
      .split('\n')
      .map((line) => line.trim())
      .find((line) => line.startsWith(name));
    if (!row) throw new Error(`${EARLIER} printed no "${name}". ${stdout}${stderr}`);
    return parseFloat(row.slice(name.length));
  };
}

export const moduleIn = (folder, name) => import(pathToFileURL(path.join(folder, name)).href);
