import { loadProfile } from '../../profile/save/load';
import { NEW_PROFILE, type Profile } from '../../profile/profile';
import type { Backend } from './backend';

export const KEYS = {
  profile: 'profile',
  /** A copy of the last profile written. */
  lastGood: 'profile.last-good',
  /** The profile that the latest import or reset replaced. */
  previous: 'profile.previous',
  /** A list of the documents that could not be read. */
  unreadable: 'profile.unreadable',
} as const;

export interface Stored {
  /** What to play on: the stored profile, or else the last good copy, or else a new one. */
  profile: Profile;
  condition: 'sound' | 'newer' | 'from-copy' | 'from-nothing';
  document: unknown;
}

export async function readCopy(backend: Backend, key: string): Promise<Profile | null> {
  const loaded = loadProfile(await backend.get(key));
  return loaded.kind === 'profile' ? loaded.profile : null;
}

export async function readStored(backend: Backend): Promise<Stored> {
  const document = await backend.get(KEYS.profile);
  if (document === null) return { profile: NEW_PROFILE, condition: 'sound', document };
  const loaded = loadProfile(document);
  if (loaded.kind === 'profile') return { profile: loaded.profile, condition: 'sound', document };
  const copy = await readCopy(backend, KEYS.lastGood);
  const condition = loaded.kind === 'newer' ? 'newer' : copy ? 'from-copy' : 'from-nothing';
  return { profile: copy ?? NEW_PROFILE, condition, document };
}

/** Adds a document to those set aside, once however often its replacement is retried. */
export async function setAside(backend: Backend, document: unknown): Promise<void> {
  const stored = await backend.get(KEYS.unreadable);
  const earlier: unknown[] = Array.isArray(stored) ? stored : [];
  if (JSON.stringify(earlier.at(-1)) === JSON.stringify(document)) return;
  await backend.set(KEYS.unreadable, [...earlier, document]);
}
