import type { Knot } from './draft';
import { fitKnots } from './fit';
import { relax, STEP_METRES } from './relax';
import { straightsOf } from './straights';
import { loopMetres, nearestTo, startingAt, traceOf } from './trace';
import { LIMITS } from '../file';

const TOLERANCE_METRES = 1.2;
const STRAIGHT_TOLERANCE_METRES = 0.1;

/** Opens tight corners, parts roads that touch and cuts out curls. The rest of the road stays. */
export function mendKnots(knots: readonly Knot[]): readonly Knot[] {
  const metres = loopMetres(knots);
  if (metres < LIMITS.lapMetres.min || metres > LIMITS.lapMetres.max) return knots;
  const relaxed = relax(traceOf(knots, STEP_METRES / 2));
  const loop = startingAt(relaxed, nearestTo(knots[0], relaxed));
  return fitKnots(loop, TOLERANCE_METRES, straightsOf(loop, STRAIGHT_TOLERANCE_METRES));
}
