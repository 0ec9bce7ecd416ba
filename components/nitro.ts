import { flags, numbers } from './store';

/** What earns nitro beyond the trickle that every tank gets. */
export const REFILLS = ['none', 'slide', 'slipstream'] as const;

export class Nitro {
  /** From 0 to 1. */
  readonly charge = numbers().fill(1);
  readonly burning = flags();
  /** Index into REFILLS of what is filling the tank now. */
  readonly refill = flags();
  /** Seconds spent in this clean slide, and left before a car that touched a barrier earns again. */
  readonly slideSeconds = numbers();
  readonly scrapedSeconds = numbers();
  /** Seconds for which an emptied tank stays locked. */
  readonly lockSeconds = numbers();
  /** Set from running empty until the button is released. */
  readonly needsRelease = flags();
}
