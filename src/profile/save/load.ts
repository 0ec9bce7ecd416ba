import { PROFILE_VERSION } from '../profile';
import { isObject, type Held } from './document';
import { repairProfile } from './repair';

type Loaded =
  | ({ kind: 'profile' } & Held)
  /** Written by a later release of the game, so not ours to change. */
  | { kind: 'newer'; version: number }
  | { kind: 'unreadable' };

/** The first that was released. It differs from 3 only by what it lacks, which takes its default. */
const OLDEST_VERSION = 2;

/** Makes what it can of any value, and never throws. */
export function loadProfile(stored: unknown): Loaded {
  if (!isObject(stored) || typeof stored.version !== 'number') return { kind: 'unreadable' };
  const { version } = stored;
  if (version > PROFILE_VERSION) return { kind: 'newer', version };
  if (!Number.isInteger(version) || version < OLDEST_VERSION) return { kind: 'unreadable' };
  const document = { ...stored, version: PROFILE_VERSION };
  return { kind: 'profile', profile: repairProfile(document), document };
}
