import { SURFACES } from '../../components/circuit';
import { lerp } from '../../systems/model/scalar';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { LIMITS, type CircuitPoint } from './file';
import { after, before } from './loop';
import { apart, polygonThrough, STRAIGHT_TURN_SHARE, type Point } from './spline';

/** A point that the road passes through, with the metres to each edge and an index into SURFACES. */
export interface Waypoint extends Point {
  left: number;
  right: number;
  surface: number;
}

const SAME_POINT_METRES = 0.05;
/** Two straights that meet at a corner this sharp bend only over their last few metres. */
const PIN = { radians: 0.3, metres: 30 };

/** No curve can be drawn through the same point twice running, also across the finish line. */
export function withoutRepeats<Place extends Point>(points: Place[]): Place[] {
  const kept = [points[0]];
  for (const point of points) {
    if (apart(point, kept[kept.length - 1]) >= SAME_POINT_METRES) kept.push(point);
  }
  while (kept.length > 1 && apart(kept[0], kept[kept.length - 1]) < SAME_POINT_METRES) kept.pop();
  return kept;
}

function differentPoints(points: CircuitPoint[]): CircuitPoint[] {
  const kept = withoutRepeats(points);
  if (kept.length >= LIMITS.points.min) return kept;
  throw new BadInput(
    message('circuit.tooFewPoints', { fewest: LIMITS.points.min, count: kept.length }),
  );
}

const between = (from: Waypoint, to: Waypoint, share: number): Waypoint => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  left: lerp(from.left, to.left, share),
  right: lerp(from.right, to.right, share),
  surface: from.surface,
});

/** A curve through such a corner must swing wide, and without a pin it would bow the whole chord. */
function withStraightsPinned(points: Waypoint[]): Waypoint[] {
  const count = points.length;
  const { chords, turns } = polygonThrough(points);
  const joinsStraights = (i: number): boolean => {
    const farTurn = Math.max(Math.abs(turns[before(i, count)]), Math.abs(turns[after(i, count)]));
    return Math.abs(turns[i]) > Math.max(PIN.radians, farTurn / STRAIGHT_TURN_SHARE);
  };
  return points.flatMap((point, i) => {
    const next = after(i, count);
    const share = PIN.metres / chords[i];
    if (share > 2 / 3) return point;
    if (joinsStraights(i)) return [point, between(point, points[next], share)];
    return joinsStraights(next) ? [point, between(point, points[next], 1 - share)] : point;
  });
}

export const waypointsOf = (points: CircuitPoint[]): Waypoint[] =>
  withStraightsPinned(
    differentPoints(points).map(
      ({ x, y, width = 0, left = width / 2, right = width / 2, surface = 'asphalt' }) => ({
        x,
        y,
        left,
        right,
        surface: SURFACES.indexOf(surface),
      }),
    ),
  );
