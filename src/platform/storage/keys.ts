/** Starts the stored key of everything on the shelf. The keys below come after it. */
export const SHELF = 'shelf/';

export const CIRCUITS = 'circuit/';
export const DRAFTS = 'draft/';
export const GHOSTS = 'ghost/';
export const TUNING = 'tuning';
/** Starts the keys of what has been offered once. */
export const OFFERS = 'offered/';
/** Ends the key of something found in localStorage, where its own key was taken. */
export const FOUND = '-found';

/** What belongs to this browser, and so is no part of an exported save. */
export const staysHere = (key: string): boolean => key.startsWith(TUNING) || key.startsWith(OFFERS);

/** A ghost is filed under its lap's time, which is how a record finds its own and no other. */
export const ghostKey = (circuitKey: string, seconds: number): string =>
  `${GHOSTS}${circuitKey}/${seconds}`;

/** NaN for any other key. */
export const ghostSecondsOf = (key: string): number =>
  key.startsWith(GHOSTS) ? Number(key.split('/')[2]) : NaN;
