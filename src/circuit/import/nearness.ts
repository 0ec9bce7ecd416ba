import Flatbush from 'flatbush';
import { apart, type Point } from '../spline';
import { evenlyRound, type RoutePoint } from './route';

const STEP_METRES = 8;
/** Keeps the work on a vast or damaged loop in bounds. */
const MOST_SAMPLES = 10_000;

/** A loop, ready to be compared with others. */
export interface Footprint {
  samples: Point[];
  isWithin(metres: number, point: Point): boolean;
}

export function footprintOf(loop: readonly RoutePoint[], lapMetres: number): Footprint {
  const samples = evenlyRound(loop, Math.max(STEP_METRES, lapMetres / MOST_SAMPLES));
  const index = new Flatbush(samples.length);
  for (const { x, y } of samples) index.add(x, y);
  index.finish();
  return {
    samples,
    isWithin: (metres, point) =>
      index
        .search(point.x - metres, point.y - metres, point.x + metres, point.y + metres)
        .some((i) => apart(samples[i], point) <= metres),
  };
}

/** Whether neither loop ever leaves the other by more than `metres`. */
export const coincide = (a: Footprint, b: Footprint, metres: number): boolean =>
  a.samples.every((point) => b.isWithin(metres, point)) &&
  b.samples.every((point) => a.isWithin(metres, point));

/** How far from `from` to `to`, 0 to 1, that side comes nearest to `point`. */
export function shareNearest(from: Point, to: Point, point: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
  return Math.min(1, Math.max(0, share));
}
