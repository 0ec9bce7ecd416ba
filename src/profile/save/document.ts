import type { Profile } from '../profile';

/** A profile as it is stored, which may hold cars, events and fields that this game does not know. */
export type ProfileDocument = Readonly<Record<string, unknown>>;

/** A document, and as much of it as this game understands. */
export interface Held {
  profile: Profile;
  document: ProfileDocument;
}

export const hold = (profile: Profile): Held => ({ profile, document: { ...profile } });

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Compares JSON values, whatever the order of their fields. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => same(value, Reflect.get(b, key)))
  );
}

function edited(stored: unknown, before: unknown, after: unknown): unknown {
  if (!isObject(stored) || !isObject(before) || !isObject(after)) {
    return stored !== undefined && same(before, after) ? stored : after;
  }
  const unknown = Object.entries(stored).filter(([key]) => !Object.hasOwn(before, key));
  const known = Object.keys(after).map((key) => [
    key,
    edited(stored[key], before[key], after[key]),
  ]);
  return Object.fromEntries([...unknown, ...known]);
}

/**
 * Changes in the document only what has changed in the profile. So whatever a later game has added
 * outlives a save by this one, with no list of it to keep up.
 */
export const revise = (held: Held, profile: Profile): Held => ({
  profile,
  document: edited(held.document, held.profile, profile) as ProfileDocument,
});

const numbersIn = (value: unknown): number[] =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(numbersIn)
    : [value].filter((it) => typeof it === 'number');

/** Every number in these documents, and so the time of every record, of a known kind or not. */
export const timesIn = (held: readonly Held[]): Set<number> =>
  new Set(held.flatMap(({ document }) => numbersIn(document)));
