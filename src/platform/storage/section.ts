import type { Held } from '../../profile/save/document';

export type ShelfEntry = readonly [key: string, value: unknown];

export interface Collected {
  items: unknown[];
  unreadable: ShelfEntry[];
}

/** A kind of thing on the shelf that travels in an exported save, as a list under its own name. */
export interface SaveSection {
  /** Permanent: save files refer to it. */
  name: string;
  /** Starts its keys on the shelf. */
  prefix: string;
  /** Sorts its entries into the JSON that goes with that profile, and those that it cannot read. */
  collect(entries: readonly ShelfEntry[], held: Held): Promise<Collected>;
  /** Checks it all and changes nothing, throwing BadInput at a fault. Returns the way to store it. */
  prepare(items: unknown[], held: Held): Promise<() => Promise<void>>;
}

/** Holds, as `[key, value]`, whatever no section has taken: so nothing can be forgotten. */
export const OTHERS = 'others';
