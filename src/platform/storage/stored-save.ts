import { timesIn } from '../../profile/save/document';
import { loadProfile } from '../../profile/save/load';
import { readReplaced, writeReplaced, type Replaced } from '../../profile/save/replaced';
import { NEW_SAVE, type Save } from '../../profile/save/save';
import type { Backend } from './backend';
import { ghostSecondsOf, SHELF } from './keys';

const KEYS = {
  profile: 'profile',
  /** A copy of the last profile written. */
  lastGood: 'profile.last-good',
  replaced: 'profile.replaced',
  /** Where version 1.0 kept the one profile that it had replaced. */
  previous: 'profile.previous',
  /** A list of the documents that could not be read. */
  unreadable: 'profile.unreadable',
} as const;

export interface Stored {
  /** What to play on: the stored profile, or else the last good copy, or else a new one. */
  save: Save;
  condition: 'sound' | 'newer' | 'from-copy' | 'from-nothing';
  /** What the profile's key holds. */
  raw: unknown;
}

type Source = Pick<Backend, 'get'>;

async function readList(source: Source): Promise<Replaced[]> {
  const list = await source.get(KEYS.replaced);
  return readReplaced(list ?? [{ document: await source.get(KEYS.previous) }]);
}

export async function readStored(source: Source): Promise<Stored> {
  const replaced = await readList(source);
  const raw = await source.get(KEYS.profile);
  const first = loadProfile(raw);
  const loaded = first.kind === 'profile' ? first : loadProfile(await source.get(KEYS.lastGood));
  if (raw === null && loaded.kind !== 'profile') {
    return { save: { ...NEW_SAVE, replaced }, condition: 'sound', raw };
  }
  const { profile, document } = loaded.kind === 'profile' ? loaded : NEW_SAVE;
  const damage = loaded.kind === 'profile' ? 'from-copy' : 'from-nothing';
  const condition = ({ profile: 'sound', newer: 'newer', unreadable: damage } as const)[first.kind];
  return { save: { profile, document, replaced }, condition, raw };
}

export async function readUnreadable(source: Source): Promise<unknown[]> {
  const stored = await source.get(KEYS.unreadable);
  return Array.isArray(stored) ? stored : [];
}

/** Adds a document to those set aside, once however often its replacement is retried. */
export async function setAside(backend: Backend, document: unknown): Promise<void> {
  if (document === null) return;
  const earlier = await readUnreadable(backend);
  if (earlier.some((it) => JSON.stringify(it) === JSON.stringify(document))) return;
  await backend.set(KEYS.unreadable, [...earlier, document]);
}

/** A ghost goes when the last profile that had its time as a record goes, or beats it. */
async function dropGhosts(backend: Backend, before: Save, after: Save): Promise<void> {
  const [had, has] = [before, after].map((save) => timesIn([save, ...save.replaced]));
  for (const key of await backend.keys()) {
    const seconds = ghostSecondsOf(key.slice(SHELF.length));
    if (had.has(seconds) && !has.has(seconds)) await backend.remove(key);
  }
}

/** In an order that loses no profile, wherever it is interrupted. */
export async function writeSave(backend: Backend, stored: Stored, next: Save): Promise<void> {
  const before = stored.save.replaced;
  const added = next.replaced.filter((it) => !before.includes(it));
  if (stored.condition !== 'sound') await setAside(backend, stored.raw);
  if (added.length > 0) await backend.set(KEYS.replaced, writeReplaced([...added, ...before]));
  await backend.set(KEYS.profile, next.document);
  try {
    await backend.set(KEYS.lastGood, next.document);
    if (next.replaced !== before) {
      await backend.set(KEYS.replaced, writeReplaced(next.replaced));
      await backend.remove(KEYS.previous);
    }
    await dropGhosts(backend, stored.save, next);
  } catch (error) {
    // The profile is safe by now, so this is no failure to save.
    console.warn('The profile was saved, but its spare copies were not brought up to date.', error);
  }
}
