import { closeSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BadInput } from '../formats/bad-input';

const MOST_BYTES = 20_000_000;
const OPENING_BYTES = 64;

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

function openingOf(file: string): Uint8Array {
  const handle = openSync(file, 'r');
  const bytes = new Uint8Array(OPENING_BYTES);
  const count = readSync(handle, bytes);
  closeSync(handle);
  return bytes.subarray(0, count);
}

/** `limit` may allow a larger file than usual, for the way that it begins. */
export const readBytes = (
  file: string,
  limit?: (opening: Uint8Array) => number | undefined,
): Uint8Array =>
  explained('read', file, () => {
    const place = userPath(file);
    const { size } = statSync(place);
    const most = (size > MOST_BYTES && limit?.(openingOf(place))) || MOST_BYTES;
    if (size > most) throw new Error(`it is over ${most / 1e6} MB`);
    return readFileSync(place);
  });

export const writeFile = (file: string, data: string | Uint8Array): void =>
  explained('write', file, () => writeFileSync(userPath(file), data));
