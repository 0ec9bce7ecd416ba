import { message, type Message } from '../../formats/message';
import { same } from '../../profile/save/document';
import { unite } from '../../profile/save/save';
import type { Backend } from './backend';
import { FOUND, SHELF } from './keys';
import { readStored, readUnreadable, setAside, writeSave, type Stored } from './stored-save';

const sourceOf = (strays: ReadonlyMap<string, unknown>): Pick<Backend, 'get'> => ({
  get: async (key) => strays.get(key) ?? null,
});

export const readStraySave = (backend: Backend): Promise<Stored> =>
  readStored(sourceOf(backend.strays()));

/** Writes over nothing, and stores nothing twice however often it is retried. */
async function putBeside(backend: Backend, key: string, value: unknown): Promise<void> {
  const taken = await backend.get(key);
  if (taken === null) await backend.set(key, value);
  else if (!same(taken, value)) await putBeside(backend, key + FOUND, value);
}

/**
 * Moves the strays into the database, and removes them only once it holds them all. Resolves to what
 * the player should hear, or null if there were none.
 */
export async function rescueStrays(backend: Backend): Promise<Message | null> {
  const strays = backend.strays();
  if (strays.size === 0) return null;
  const source = sourceOf(strays);
  const [stored, found] = [await readStored(backend), await readStored(source)];
  if (stored.condition === 'newer' || found.condition === 'newer') return null;

  const { save, outcome } = unite(stored.save, found.save, Date.now());
  await writeSave(backend, stored, save);
  const unreadable = await readUnreadable(source);
  if (found.condition !== 'sound') unreadable.push(found.raw);
  for (const document of unreadable) await setAside(backend, document);
  for (const [key, value] of strays) {
    if (key.startsWith(SHELF)) await putBeside(backend, key, value);
  }
  for (const key of strays.keys()) backend.removeStray(key);
  return message(`save.found.${outcome}`);
}
