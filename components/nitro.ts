import { flags, numbers } from './store';

/** What earns nitro beyond the trickle that every tank gets. */
export const REFILLS = ['none', 'slide', 'slipstream'] as const;

export class Nitro {
  /** From 0 to 1. */
  readonly charge = numbers().fill(1);
  readonly burning = flags();
  /** Index into REFILLS of what is filling the tank now. */
  readonly refill = flags();
  /** Seconds for which an emptied tank stays locked. */
  readonly lockSeconds = numbers();
  /** Set from running empty until the button is released. */
  readonly needsRelease = flags();
}
