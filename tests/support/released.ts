// What a release really wrote: docs/developing.md says how it is made.

import { readFileSync } from 'node:fs';

export const released = (name) =>
  readFileSync(new URL(`../fixtures/12c7966/${name}`, import.meta.url), 'utf8');

/** By key, what IndexedDB held after a career. */
export const DATABASE = JSON.parse(released('indexeddb.json'));
export const CAREER = DATABASE.profile;

/** A released profile once it is opened: nitro has gained its letter. */
export function opened(profile) {
  const copy = structuredClone(profile);
  copy.settings.bindings.keys.nitro.push('KeyE');
  return copy;
}
export const OPENED = opened(CAREER);

/** As text, what later visits left in localStorage when IndexedDB would not open: a second career. */
export const LOCAL_STORAGE = JSON.parse(released('local-storage.json'));

/** The same, by the keys that the database would have used. */
export const STRAYS = Object.fromEntries(
  Object.entries(LOCAL_STORAGE).map(([key, text]) => [
    key.replace('late-apex/', ''),
    JSON.parse(text),
  ]),
);

/** The keys of the circuits that those careers raced. */
export const [PROVING_GROUND, MIRAGE_BOWL, COTE_SAUVAGE] = Object.keys(CAREER.records);
export const [, BACK_LANE] = Object.keys(STRAYS.profile.records);
