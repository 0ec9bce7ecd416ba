import { atan2, cos, hypot, sin, wrapAngle } from '../../systems/model/trig';

export interface Point {
  x: number;
  y: number;
}

/** A cubic Bézier curve from one point to the next. */
export type Span = [Point, Point, Point, Point];

/** A chord this many times as long as its neighbour begins to count as a straight. */
const STRAIGHT_RATIO = 2.5;
/** So does one whose far end turns by less than this share of the turn at its near end. */
const STRAIGHT_TURN_SHARE = 0.04;
/** Lets two straights that meet at a point share its turn. */
const LEAST_CLAIM = 1e-6;

const square = (value: number): number => value * value;

/**
 * The direction of travel at each point. Its turn is shared between the chords either side by their
 * lengths, as on a circle, except that a straight takes none of it. So points in a row make a true
 * straight and points on a circle make that circle, where Catmull-Rom would bulge and wobble.
 */
function headingsAt(chords: number[], directions: number[]): number[] {
  const count = chords.length;
  const before = (i: number): number => (i + count - 1) % count;
  const turns = directions.map((direction, i) => wrapAngle(direction - directions[before(i)]));
  return turns.map((turn, i) => {
    const last = before(i);
    if (square(turn) < Number.EPSILON) return directions[last];
    const claim = (chord: number, neighbour: number, farTurn: number): number => {
      const bent = square(farTurn) / (square(farTurn) + square(STRAIGHT_TURN_SHARE * turn));
      const long = square(square(square(chord / (STRAIGHT_RATIO * neighbour))));
      return (chord * (bent + LEAST_CLAIM)) / (1 + long);
    };
    const arriving = claim(chords[last], chords[i], turns[last]);
    const leaving = claim(chords[i], chords[last], turns[(i + 1) % count]);
    return directions[last] + (turn * arriving) / (arriving + leaving);
  });
}

/** A smooth closed curve through every point. Neighbouring points must differ. */
export function splineThrough(points: readonly Point[]): Span[] {
  const after = (i: number): number => (i + 1) % points.length;
  const chords = points.map(({ x, y }, i) => hypot(points[after(i)].x - x, points[after(i)].y - y));
  const directions = points.map(({ x, y }, i) =>
    atan2(points[after(i)].y - y, points[after(i)].x - x),
  );
  const headings = headingsAt(chords, directions);
  return points.map((from, i) => {
    const handle = (at: number, sign: number): Point => {
      // The length at which a Bézier curve follows a circular arc, up to a half circle.
      const bow = Math.max(0, cos(headings[at] - directions[i]));
      const reach = (sign * chords[i] * 2) / (3 * (1 + bow));
      const { x, y } = points[at];
      return { x: x + reach * cos(headings[at]), y: y + reach * sin(headings[at]) };
    };
    return [from, handle(i, 1), handle(after(i), -1), points[after(i)]];
  });
}

/** One coordinate of a span, `t` of the way from its start (0) to its end (1). */
export function spanAt(span: Span, axis: keyof Point, t: number): number {
  const start = span[0][axis];
  const u = 1 - t;
  const handles = 3 * u * (u * (span[1][axis] - start) + t * (span[2][axis] - start));
  return start + t * (handles + t * t * (span[3][axis] - start));
}
