import { clamp } from '../../../../systems/model/scalar';
import { apart, spanAt, type Point, type Span } from '../../spline';
import { between, gapOf, lengthOf, stepsOf, type Route, type RoutePoint } from '../route';

const SMALL_GAP = { share: 0.05, leastMetres: 20, mostMetres: 300 };
/** A sparse file often leaves out its last side, which is then much like its others. */
const LAST_SIDE_RATIO = 1.75;

/** Whether the way from the last point to the first is just one more step. */
const isLastSide = (points: readonly Point[]): boolean =>
  stepsOf(points).some((step) => gapOf(points) <= LAST_SIDE_RATIO * step);

export function isClosable(points: readonly Point[], ends: Route['ends']): boolean {
  const { share, leastMetres, mostMetres } = SMALL_GAP;
  const isSmall = gapOf(points) <= clamp(share * lengthOf(points), leastMetres, mostMetres);
  return ends === 'meet' || isSmall || (ends === 'loose' && isLastSide(points));
}

const HEADING_POINTS = 4;
/** The cosine of the sharpest turn into a gap that is still taken as part of a curve. */
const GENTLE_TURN = 0.6;
const GAP_STEP_METRES = 5;

/** The direction of travel at one of a route's evened-out points. */
export function headingAt(points: readonly Point[], i: number): Point {
  const from = points[Math.max(0, i - HEADING_POINTS)];
  const to = points[Math.min(points.length - 1, i + HEADING_POINTS)];
  const metres = apart(from, to) || 1;
  return { x: (to.x - from.x) / metres, y: (to.y - from.y) / metres };
}

/** Points that carry the road's curve on across a gap. None where a straight is the better guess. */
export function acrossGap(given: RoutePoint[], even: RoutePoint[]): RoutePoint[] {
  const [from, to, metres] = [even[even.length - 1], even[0], gapOf(even)];
  const [leaving, arriving] = [headingAt(even, even.length - 1), headingAt(even, 0)];
  const isGentle = ({ x, y }: Point): boolean =>
    x * (to.x - from.x) + y * (to.y - from.y) > GENTLE_TURN * metres;
  if (isLastSide(given) || !isGentle(leaving) || !isGentle(arriving)) return [];
  const handle = (end: Point, heading: Point, reach: number): Point => ({
    x: end.x + heading.x * reach,
    y: end.y + heading.y * reach,
  });
  const span: Span = [
    from,
    handle(from, leaving, metres / 3),
    handle(to, arriving, -metres / 3),
    to,
  ];
  const pieces = Math.floor(metres / GAP_STEP_METRES);
  return Array.from({ length: pieces - 1 }, (_, piece) => {
    const share = (piece + 1) / pieces;
    return {
      ...between(from, to, share),
      x: spanAt(span, 'x', share),
      y: spanAt(span, 'y', share),
    };
  });
}
