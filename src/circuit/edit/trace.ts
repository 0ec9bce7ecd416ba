import { lerp } from '../../../systems/model/scalar';
import { after } from '../loop';
import { apart, spanAt, splineThrough, type Point } from '../spline';
import { waypointsOf, withoutRepeats } from '../waypoints';
import { LIMITS } from '../file';
import type { Knot } from './draft';

/** A place on the road, with the index of the knot behind it. */
export interface Traced extends Knot {
  knot: number;
}

/**
 * The compiler's own curve through the knots, in steps of about `stepMetres`. It refuses nothing,
 * so a shape that cannot be raced is still seen and worked on.
 */
export function traceOf(knots: readonly Knot[], stepMetres: number): Traced[] {
  const numbered = knots.map((it, knot) => ({ ...it, knot }));
  const different = knots.length > 0 ? withoutRepeats(numbered) : [];
  if (different.length < LIMITS.points.min) return numbered;
  const waypoints = waypointsOf(different);
  const trace: Traced[] = [];
  let passed = -1;
  splineThrough(waypoints).forEach((span, i) => {
    const [from, to] = [waypoints[i], waypoints[after(i, waypoints.length)]];
    // The compiler adds waypoints of its own between the knots.
    if (different[passed + 1]?.x === from.x && different[passed + 1].y === from.y) passed++;
    const { knot, surface } = different[passed];
    const pieces = Math.ceil(apart(from, to) / stepMetres);
    for (let piece = 0; piece < pieces; piece++) {
      const t = piece / pieces;
      const width = 2 * lerp(from.left, to.left, t);
      trace.push({ x: spanAt(span, 'x', t), y: spanAt(span, 'y', t), width, surface, knot });
    }
  });
  return trace;
}

export const loopMetres = (loop: readonly Point[]): number =>
  loop.reduce((sum, point, i) => sum + apart(point, loop[after(i, loop.length)]), 0);

/** The index of the nearest. There must be one. */
export function nearestTo(place: Point, points: readonly Point[]): number {
  let nearest = 0;
  let least = Infinity;
  points.forEach((point, i) => {
    const metres = apart(point, place);
    if (metres < least) [nearest, least] = [i, metres];
  });
  return nearest;
}

/** The same loop in even steps. Each place takes all but its position from the nearest given one. */
export function evenly<Place extends Point>(loop: readonly Place[], stepMetres: number): Place[] {
  const metres = loopMetres(loop);
  const count = Math.max(LIMITS.points.min, Math.round(metres / stepMetres));
  const even: Place[] = [];
  let passed = 0;
  loop.forEach((from, i) => {
    const to = loop[after(i, loop.length)];
    const step = apart(from, to);
    while (even.length < count && (even.length * metres) / count < passed + step) {
      const share = ((even.length * metres) / count - passed) / step;
      even.push({
        ...(share < 0.5 ? from : to),
        x: lerp(from.x, to.x, share),
        y: lerp(from.y, to.y, share),
      });
    }
    passed += step;
  });
  return even;
}

export const startingAt = <Item>(loop: readonly Item[], first: number): Item[] => [
  ...loop.slice(first),
  ...loop.slice(0, first),
];

/** Metres from a point to the straight piece between two others. */
export function offPiece(point: Point, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
  const share = Math.max(0, Math.min(1, along));
  return apart(point, { x: from.x + share * x, y: from.y + share * y });
}
