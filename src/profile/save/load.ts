import { PROFILE_VERSION, saturatingSum, type Profile } from '../profile';
import { isObject, repairProfile } from './repair';

type Loaded =
  | { kind: 'profile'; profile: Profile }
  /** Written by a later release of the game, so not ours to change. */
  | { kind: 'newer'; version: number }
  | { kind: 'unreadable' };

/**
 * Version 1 is `{ version, records }`, each record having `finishes`, `bestLapSeconds` and
 * `bestTimes` as it does now. Of the totals, only the count of finishes can be worked out.
 */
function fromVersion1({ records }: Record<string, unknown>): Profile {
  const profile = repairProfile({ records });
  const finishes = Object.values(profile.records).reduce(
    (sum, record) => saturatingSum(sum, record.finishes),
    0,
  );
  return { ...profile, totals: { ...profile.totals, finishes } };
}

/** Makes what it can of any value, and never throws. */
export function loadProfile(document: unknown): Loaded {
  if (!isObject(document)) return { kind: 'unreadable' };
  const { version } = document;
  if (version === 1) return { kind: 'profile', profile: fromVersion1(document) };
  if (version === PROFILE_VERSION) return { kind: 'profile', profile: repairProfile(document) };
  if (typeof version === 'number' && version > PROFILE_VERSION) return { kind: 'newer', version };
  return { kind: 'unreadable' };
}
