import { flags } from './store';

/** A race that loses its last car on every lap but the final one. */
export class Elimination {
  /** Set for every car of such a race. */
  readonly applies = flags();
  /** The lap that put the car out, from 1, or 0. A car that is out has `finished` too. */
  readonly outOnLap = flags();
}
