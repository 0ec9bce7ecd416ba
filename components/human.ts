import { flags } from './store';

/** A seat: the car is a person's, even while a script or the AI drives it. It is never timed out. */
export class Human {
  /** The named rival, whom the gate gap is about, or 0. */
  readonly rival = flags();
}
