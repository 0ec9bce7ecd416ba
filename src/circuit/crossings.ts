import { wrap } from '../../systems/model/scalar';
import { hypot } from '../../systems/model/trig';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { covers, type Stretch } from './loop';
import { neighboursWithin } from './neighbours';
import { placeOf, type Road } from './road';

/** Two stretches that cross, each long enough to be clear of the other at both ends. */
export type Crossing = [Stretch, Stretch];

const MAX_CROSSINGS = 100;
/** How far from the crossing, beyond their own width, two roads may still overlap. */
const MAX_OVERLAP_METRES = 150;
/** Room between two roads for a barrier on each. */
const CLEAR_METRES = 3;

export const isCrossing = (crossings: Crossing[], i: number, j: number, count: number): boolean =>
  crossings.some(
    ([a, b]) =>
      (covers(a, i, count) && covers(b, j, count)) || (covers(a, j, count) && covers(b, i, count)),
  );

export function refuseOverlap(road: Road, sample: number): never {
  throw new BadInput(message('circuit.overlaps', { place: placeOf(road, sample) }));
}

export function refuseTightLoop(road: Pick<Road, 'x' | 'y'>, sample: number): never {
  throw new BadInput(message('circuit.tightLoop', { place: placeOf(road, sample) }));
}

/** Whether the steps that start at two samples intersect. */
function stepsCross({ x, y, count, spacing }: Road, i: number, j: number): boolean {
  // Along a straight every point is on both lines, and rounding alone would pick its side.
  const middle = (axis: Float64Array, step: number): number =>
    (axis[step] + axis[(step + 1) % count]) / 2;
  if (hypot(middle(x, i) - middle(x, j), middle(y, i) - middle(y, j)) > 1.5 * spacing) return false;
  const isLeftOf = (step: number, point: number): boolean => {
    const end = (step + 1) % count;
    return (x[end] - x[step]) * (y[point] - y[step]) > (y[end] - y[step]) * (x[point] - x[step]);
  };
  const straddles = (step: number, other: number): boolean =>
    isLeftOf(step, other) !== isLeftOf(step, (other + 1) % count);
  return straddles(i, j) && straddles(j, i);
}

/** The stretch around `sample` that is close to the road around `other`, which it crosses. */
function approach(road: Road, runoff: number, sample: number, other: number): Stretch {
  const { x, y, count, spacing, halfWidth } = road;
  const half = (i: number): number => Math.max(halfWidth.left[i], halfWidth.right[i]);
  const apart = Math.min(wrap(other - sample, count), wrap(sample - other, count));
  const usualSteps = (MAX_OVERLAP_METRES + 2 * (half(sample) + half(other) + runoff)) / spacing;
  const maxSteps = Math.floor(Math.min(usualSteps, apart / 3));
  const gapBetweenEdges = (i: number): number => {
    let gap = Infinity;
    for (let k = -maxSteps; k <= maxSteps; k++) {
      const j = wrap(other + k, count);
      gap = Math.min(gap, hypot(x[j] - x[i], y[j] - y[i]) - half(i) - half(j));
    }
    return gap;
  };
  const stepsUntilClear = (direction: number): number => {
    let metresApart = 0;
    for (let steps = 1; steps < maxSteps; steps++) {
      const gap = gapBetweenEdges(wrap(sample + direction * steps, count));
      if (gap > CLEAR_METRES) metresApart += spacing;
      // Roads that stay close after crossing get a barrier between them like any others.
      if (gap > 2 * runoff + CLEAR_METRES || metresApart > 3 * runoff) return steps;
    }
    if (metresApart === 0 && usualSteps < apart / 3) refuseOverlap(road, sample);
    return maxSteps;
  };
  const back = stepsUntilClear(-1);
  return { from: wrap(sample - back, count), count: back + stepsUntilClear(1) + 1 };
}

export function findCrossings(road: Road, runoff: number): Crossing[] {
  const crossings: Crossing[] = [];
  const near = neighboursWithin(road, 3 * road.spacing);
  for (let i = 0; i < road.count; i++) {
    for (const j of near(i)) {
      const touches = j <= i + 1 || (i === 0 && j === road.count - 1);
      if (touches || !stepsCross(road, i, j) || isCrossing(crossings, i, j, road.count)) continue;
      crossings.push([approach(road, runoff, i, j), approach(road, runoff, j, i)]);
    }
    if (crossings.length > MAX_CROSSINGS) {
      throw new BadInput(message('circuit.tooManyCrossings', { most: MAX_CROSSINGS }));
    }
  }
  return crossings;
}
