import { CAR_WIDTH_METRES } from '../../../components/cars';
import type { Circuit, DrivingLine } from '../../../components/circuit';
import type { Road } from '../road';
import type { Sides } from '../sides';
import { solveLine, type Lane } from './solve';

/** From the middle of a car on a line: to the road's edge, a barrier, and the middle of the road. */
const EDGE_METRES = CAR_WIDTH_METRES / 2;
const BARRIER_METRES = CAR_WIDTH_METRES / 2 + 0.9;
const MIDDLE_METRES = CAR_WIDTH_METRES / 2 + 0.4;
/** A lane keeps this much play, even where that leaves two cars too little room side by side. */
const LEAST_PLAY_METRES = 0.4;

function lanesOf({ left, right }: Sides): Record<keyof Circuit['lines'], Lane> {
  const usable = ({ edge, barrier }: Sides['left']): Float64Array =>
    edge.map((metres, i) => Math.min(metres - EDGE_METRES, barrier[i] - BARRIER_METRES));
  const high = usable(left);
  const low = usable(right).map((metres) => -metres);
  const middle = (i: number): number => (low[i] + high[i]) / 2;
  return {
    racing: { low, high },
    left: {
      low: high.map((most, i) => Math.min(middle(i) + MIDDLE_METRES, most - LEAST_PLAY_METRES)),
      high,
    },
    right: {
      low,
      high: low.map((least, i) => Math.max(middle(i) - MIDDLE_METRES, least + LEAST_PLAY_METRES)),
    },
  };
}

export function planLines(
  road: Road,
  sides: Sides,
  onProgress: (share: number) => void,
): Circuit['lines'] {
  const lanes = lanesOf(sides);
  const solve = (lane: Lane, done: number): DrivingLine =>
    solveLine(road, lane, (share) => onProgress((done + share) / 3));
  return {
    racing: solve(lanes.racing, 0),
    left: solve(lanes.left, 1),
    right: solve(lanes.right, 2),
  };
}
