import { flags, numbers } from './store';

export class Nitro {
  /** From 0 to 1. */
  readonly charge = numbers().fill(1);
  readonly burning = flags();
  /** Seconds for which an emptied tank stays locked. */
  readonly lockSeconds = numbers();
  /** Set from running empty until the button is released. */
  readonly needsRelease = flags();
}
