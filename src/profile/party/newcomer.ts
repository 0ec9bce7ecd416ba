import { PAINTS } from '../garage/paints';
import type { Player } from './turns';

/** The first few are the easiest to tell apart. */
const PAINT_ORDER = [0, 4, 2, 3, 6, 1, 7, 8].map((index) => PAINTS[index][1]);

/** A name and a paint that none of the others has. `nameOf` words "Player 1" and those after it. */
export function newcomer(others: readonly Player[], nameOf: (number: number) => string): Player {
  const names = PAINT_ORDER.map((_, i) => nameOf(i + 1));
  return {
    name: names.find((it) => others.every(({ name }) => name !== it)) ?? names[0],
    paint: PAINT_ORDER.find((it) => others.every(({ paint }) => paint !== it)) ?? PAINT_ORDER[0],
  };
}
