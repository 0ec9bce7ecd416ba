import { numbers, STORE_SIZE } from './store';

/** Places gained and then held. A pair of cars is at `car * STORE_SIZE + other`. */
export class Passes {
  readonly count = numbers();
  /** The tick of the car's last recovery. */
  readonly recoveredAt = numbers().fill(-Infinity);
  /** Whether the first of a pair was last known to be ahead for good. */
  readonly ahead = new Uint8Array(STORE_SIZE * STORE_SIZE);
  /** The tick since which the first has led against that order, or NaN. */
  readonly gainedAt = new Float64Array(STORE_SIZE * STORE_SIZE).fill(NaN);
}
