const PER_SECOND = { hundredths: 100, thousandths: 1000 } as const;

/**
 * A time as a player reads it. Medals, records and ties compare these, so that two figures that
 * read alike count alike.
 */
export const asShown = (seconds: number, to: keyof typeof PER_SECOND = 'thousandths'): number =>
  Math.round(seconds * PER_SECOND[to]) / PER_SECOND[to];

/** Whether a time reads lower than the best so far. Any time beats none. */
export const beats = (seconds: number, best: number | null | undefined): boolean =>
  asShown(seconds) < asShown(best ?? Infinity);
