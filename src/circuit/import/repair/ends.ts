import { clamp } from '../../../../systems/model/scalar';
import type { Point } from '../../spline';
import { gapOf, lengthOf, stepsOf } from '../route';

const SMALL_GAP = { share: 0.05, leastMetres: 20, mostMetres: 300 };
/** A sparse file often leaves out its last side, which is then much like its others. */
const LAST_SIDE_RATIO = 1.25;

/** Whether the way from the last point to the first is just one more step. */
export const isLastSide = (points: readonly Point[]): boolean =>
  stepsOf(points).some((step) => gapOf(points) <= LAST_SIDE_RATIO * step);

export function isClosable(points: readonly Point[]): boolean {
  const { share, leastMetres, mostMetres } = SMALL_GAP;
  return (
    gapOf(points) <= clamp(share * lengthOf(points), leastMetres, mostMetres) || isLastSide(points)
  );
}
