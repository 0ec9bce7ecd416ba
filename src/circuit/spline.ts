import { atan2, cos, hypot, sin, wrapAngle } from '../../systems/model/trig';
import { after, before } from './loop';

export interface Point {
  x: number;
  y: number;
}

export const apart = (a: Point, b: Point): number => hypot(a.x - b.x, a.y - b.y);

/** A cubic Bézier curve from one point to the next. */
export type Span = [Point, Point, Point, Point];

/** A chord this many times as long as its neighbour begins to count as a straight. */
const STRAIGHT_RATIO = 2.5;
/** So does one whose far end turns by less than this share of the turn at its near end. */
export const STRAIGHT_TURN_SHARE = 0.04;
/** Lets two straights that meet at a point share its turn. */
const LEAST_CLAIM = 1e-6;

const square = (value: number): number => value * value;

/** The straight lines that join the points: how long each is, and which way it runs. */
interface Polygon {
  chords: number[];
  directions: number[];
  /** Radians to the left, at each point. */
  turns: number[];
}

export function polygonThrough(points: readonly Point[]): Polygon {
  const count = points.length;
  const chords = points.map((point, i) => apart(point, points[after(i, count)]));
  const directions = points.map(({ x, y }, i) => {
    const next = points[after(i, count)];
    return atan2(next.y - y, next.x - x);
  });
  const turns = directions.map((way, i) => wrapAngle(way - directions[before(i, count)]));
  return { chords, directions, turns };
}

/**
 * The direction of travel at each point. Its turn is shared between the chords either side by their
 * lengths, as on a circle, except that a straight takes none of it. So points in a row make a true
 * straight and points on a circle make that circle, where Catmull-Rom would bulge and wobble.
 */
function headingsAt({ chords, directions, turns }: Polygon): number[] {
  const count = chords.length;
  return turns.map((turn, i) => {
    const last = before(i, count);
    if (square(turn) < Number.EPSILON) return directions[last];
    const claim = (chord: number, neighbour: number, farTurn: number): number => {
      const bent = square(farTurn) / (square(farTurn) + square(STRAIGHT_TURN_SHARE * turn));
      const long = square(square(square(chord / (STRAIGHT_RATIO * neighbour))));
      return (chord * (bent + LEAST_CLAIM)) / (1 + long);
    };
    const arriving = claim(chords[last], chords[i], turns[last]);
    const leaving = claim(chords[i], chords[last], turns[after(i, count)]);
    return directions[last] + (turn * arriving) / (arriving + leaving);
  });
}

/** A smooth closed curve through every point. Neighbouring points must differ. */
export function splineThrough(points: readonly Point[]): Span[] {
  const polygon = polygonThrough(points);
  const { chords, directions } = polygon;
  const headings = headingsAt(polygon);
  return points.map((from, i) => {
    const handle = (at: number, sign: number): Point => {
      // The length at which a Bézier curve follows a circular arc, up to a half circle.
      const bow = Math.max(0, cos(headings[at] - directions[i]));
      const reach = (sign * chords[i] * 2) / (3 * (1 + bow));
      const { x, y } = points[at];
      return { x: x + reach * cos(headings[at]), y: y + reach * sin(headings[at]) };
    };
    const next = after(i, points.length);
    return [from, handle(i, 1), handle(next, -1), points[next]];
  });
}

/** One coordinate of a span, `t` of the way from its start (0) to its end (1). */
export function spanAt(span: Span, axis: keyof Point, t: number): number {
  const start = span[0][axis];
  const u = 1 - t;
  const handles = 3 * u * (u * (span[1][axis] - start) + t * (span[2][axis] - start));
  return start + t * (handles + t * t * (span[3][axis] - start));
}
