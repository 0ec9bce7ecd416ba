import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BadInput } from '../formats/bad-input';

const MOST_BYTES = 20_000_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** npm runs a script in the package's folder, but a person's path is relative to where they stand. */
export function userPath(file: string): string {
  const { npm_lifecycle_event: script = '', INIT_CWD: standing = '.' } = process.env;
  return path.resolve(['sim', 'circuit'].includes(script) ? standing : '.', file);
}

function explained<Result>(verb: string, file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot ${verb} ${file}: ${CAUSES[code] ?? message}.`);
  }
}

export const readBytes = (file: string): Uint8Array =>
  explained('read', file, () => {
    if (statSync(userPath(file)).size > MOST_BYTES) throw new Error('it is over 20 MB');
    return readFileSync(userPath(file));
  });

export const writeFile = (file: string, data: string | Uint8Array): void =>
  explained('write', file, () => writeFileSync(userPath(file), data));
