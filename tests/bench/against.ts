// An earlier commit's own source, to be measured beside this one in the same run.

import { execFile, execFileSync } from 'node:child_process';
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

export function buildEarlier() {
  const cwd = checkOutEarlier();
  if (!existsSync(path.join(cwd, 'dist'))) execFileSync('npm', ['run', '-s', 'build'], { cwd });
}

/** Runs that commit's own benchmark, and returns the way to read a figure by its row's name. */
export async function earlierFigures(benchmark) {
  const options = { cwd: checkOutEarlier(), env: { ...process.env, DIST: undefined } };
  // It fails if it misses a target of its own, and has printed its figures all the same.
  const [stdout, stderr] = await new Promise((resolve) =>
    execFile('npm', ['run', '-s', 'bench', '--', benchmark], options, (_, ...said) =>
      resolve(said),
    ),
  );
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
