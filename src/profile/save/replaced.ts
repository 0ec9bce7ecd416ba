import { NEW_PROFILE, type Profile } from '../profile';
import { hold, isObject, same, type Held, type ProfileDocument } from './document';
import { loadProfile } from './load';

export const KEPT_PROFILES = 5;

/** `found` is a second career that turned up in this browser. `earlier` is where nothing was noted. */
const CAUSES = ['import', 'reset', 'restore', 'found', 'earlier'] as const;
export type Cause = (typeof CAUSES)[number];

/** A profile that is out of play, and can be restored. */
export interface Replaced extends Held {
  cause: Cause;
  /** Milliseconds since 1970. */
  at: number | null;
}

export const hasProgress = ({ credits, totals, records }: Profile): boolean =>
  credits > 0 || totals.finishes > 0 || Object.keys(records).length > 0;

/** Without the bookkeeping and the menu's last choices, which nobody would miss. */
const essence = (document: ProfileDocument): ProfileDocument => ({
  ...document,
  applied: null,
  quick: null,
});

export const isSameProfile = (a: Held, b: Held): boolean =>
  same(essence(a.document), essence(b.document));

/** Whether replacing it would lose nothing. */
export const isBlank = (held: Held): boolean => isSameProfile(held, hold(NEW_PROFILE));

/**
 * The list, newest first, without what would only take a career's place in it: blanks, repeats and
 * the profiles that are `inPlay`. A found one never falls off, as the player did not put it there.
 */
export function tidied(list: readonly Replaced[], ...inPlay: Held[]): Replaced[] {
  let room = KEPT_PROFILES;
  return list
    .filter((it, i) => ![...inPlay, ...list.slice(0, i)].some((other) => isSameProfile(it, other)))
    .filter((it) => !isBlank(it) && (it.cause === 'found' || room-- > 0));
}

export const writeReplaced = (list: readonly Replaced[]): unknown =>
  list.map(({ cause, at, document }) => ({ cause, at, document }));

/** Makes what it can of any value. */
export const readReplaced = (stored: unknown): Replaced[] =>
  (Array.isArray(stored) ? stored : []).filter(isObject).flatMap((entry) => {
    const loaded = loadProfile(entry.document);
    if (loaded.kind !== 'profile') return [];
    const cause = CAUSES.find((it) => it === entry.cause) ?? 'earlier';
    const at = typeof entry.at === 'number' && Math.abs(entry.at) < 8e15 ? entry.at : null;
    return [{ profile: loaded.profile, document: loaded.document, cause, at }];
  });
