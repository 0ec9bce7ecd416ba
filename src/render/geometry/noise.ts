import { mixSeed } from '../../../systems/model/random';
import { lerp, wrap } from '../../../systems/model/scalar';

const smooth = (t: number): number => t * t * (3 - 2 * t);

/** Smooth noise from 0 to 1, with hills one unit apart. It repeats after `period` units. */
export function noise(seed: number, x: number, y: number, period = 4096): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const at = (i: number, j: number): number =>
    mixSeed(seed, wrap(column + i, period) + period * wrap(row + j, period)) / 2 ** 32;
  const across = smooth(x - column);
  return lerp(lerp(at(0, 0), at(1, 0), across), lerp(at(0, 1), at(1, 1), across), smooth(y - row));
}
