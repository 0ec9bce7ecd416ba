// Finds one lap in a recording that goes on past its start, or that begins and ends off the loop.

import { ramp } from '../../../../systems/model/scalar';
import { LIMITS } from '../../file';
import { apart, type Point } from '../../spline';
import { distancesAlong, type RoutePoint } from '../route';
import { headingAt } from './ends';
import { pinned } from './tangles';

/** The route is at `to` where it was at `from`. */
interface Meeting {
  from: number;
  to: number;
}

export interface Lap {
  points: RoutePoint[];
  /** Where the next begins, in the route that it was cut from. */
  end: number;
}

/** The cosine of the widest angle between two passes along one road. */
const SAME_WAY = 0.8;
const SHORTEST_LOOP_METRES = 0.75 * LIMITS.lapMetres.min;
/** A second pass is another lap once it has kept to the first for this long, or to the route's end. */
const PROOF = { lapShare: 0.25, leastMetres: 100 };
/** A pass may stray for this many points in a row, as through a pit lane's mouth or a bad fix. */
const MOST_MISSES = 25;
const SEARCH_POINTS = 12;
/** How far past the join the finish line goes, to be clear of the road that led in. */
const JOIN_POINTS = 20;
/** The end of a lap is steered on to its start over this much road, and more for a wider miss. */
const BLEND = { leastMetres: 80, perMetre: 15 };
const COLUMNS = 1 << 20;

/** Each place where the route comes within `reach` of an earlier stretch, in the order driven. */
function* meetings(points: RoutePoint[], along: Float64Array, reach: number): Generator<Meeting> {
  const cellOf = ({ x, y }: Point): number =>
    Math.floor((x - points[0].x) / reach) + Math.floor((y - points[0].y) / reach) * COLUMNS;
  const around = [-COLUMNS, 0, COLUMNS].flatMap((row) => [row - 1, row, row + 1]);
  const cells = new Map<number, number[]>();
  let filed = 0;
  for (let to = 0; to < points.length; to++) {
    for (; along[filed] <= along[to] - SHORTEST_LOOP_METRES; filed++) {
      const cell = cellOf(points[filed]);
      if (!cells.get(cell)?.push(filed)) cells.set(cell, [filed]);
    }
    let from = -1;
    let nearest = reach;
    for (const offset of around) {
      for (const i of cells.get(cellOf(points[to]) + offset) ?? []) {
        const metres = apart(points[i], points[to]);
        if (metres < nearest) [from, nearest] = [i, metres];
      }
    }
    if (from >= 0) yield { from, to };
  }
}

function nearestAhead(points: RoutePoint[], start: number, target: Point, count: number): number {
  let best = start;
  for (let i = start; i < Math.min(points.length, start + count); i++) {
    if (apart(points[i], target) < apart(points[best], target)) best = i;
  }
  return best;
}

/** The last point up to which the second pass keeps to the first, looking no further than `metres`. */
function followedTo(points: RoutePoint[], meeting: Meeting, reach: number, metres: number): number {
  let { from, to: followed } = meeting;
  let left = metres;
  for (let i = followed + 1; i < points.length && i - followed < MOST_MISSES && left > 0; i++) {
    from = nearestAhead(points, from, points[i], SEARCH_POINTS);
    if (apart(points[from], points[i]) > reach) continue;
    left -= apart(points[i - 1], points[i]);
    followed = i;
  }
  return followed;
}

/** Cuts the lap just short of its first point, and steers its end on to the line of its start. */
function cutLap(points: RoutePoint[], along: Float64Array, { from, to }: Meeting): Lap {
  const start = points[from];
  const closest = nearestAhead(points, to, start, 3 * JOIN_POINTS);
  const heading = headingAt(points, closest);
  const ahead = ({ x, y }: Point): number => (x - start.x) * heading.x + (y - start.y) * heading.y;
  const isShort = ahead(points[closest]) < -0.5;
  const lap = [pinned(start), ...points.slice(from + 1, isShort ? closest + 1 : closest)];
  const { x, y } = points[closest];
  const aside = (start.y - y) * heading.x - (start.x - x) * heading.y;
  if (isShort || Math.abs(aside) < 0.5) return { points: lap, end: closest };
  const blend = Math.max(BLEND.leastMetres, BLEND.perMetre * Math.abs(aside));
  const blendFrom = Math.max(along[from], along[closest] - blend);
  const steered = lap.map((point, i) => {
    const shift = aside * ramp(along[from + i], blendFrom, along[closest]);
    if (shift === 0) return point;
    return pinned({ ...point, x: point.x - heading.y * shift, y: point.y + heading.x * shift });
  });
  return { points: steered, end: closest };
}

/** The first lap of a route that goes round again, if only for a few metres. */
export function firstLap(
  points: RoutePoint[],
  reach: number,
  proofShare = PROOF.lapShare,
): Lap | null {
  const along = distancesAlong(points);
  let tried = -1;
  for (const { from, to } of meetings(points, along, reach)) {
    const [first, second] = [headingAt(points, from), headingAt(points, to)];
    if (to <= tried || first.x * second.x + first.y * second.y < SAME_WAY) continue;
    const proof = Math.max(PROOF.leastMetres, proofShare * (along[to] - along[from]));
    tried = followedTo(points, { from, to }, reach, proof);
    const isFromStart = along[from] <= 2 * reach;
    const isToEnd = along[points.length - 1] - along[tried] <= reach;
    if (isFromStart && (isToEnd || along[tried] - along[to] >= proof)) {
      return cutLap(points, along, { from: 0, to: Math.max(0, to - JOIN_POINTS) });
    }
    if (along[tried] - along[to] >= (isToEnd ? PROOF.leastMetres : proof)) {
      return cutLap(points, along, { from: from + JOIN_POINTS, to });
    }
  }
  return null;
}

/** The most of an open route that may be trimmed from its ends to make them meet. */
const MOST_TRIMMED_SHARE = 0.25;

/** The loop in a route whose ends run past each other, or which joins it from a side road. */
export function loopBetweenEnds(
  points: RoutePoint[],
  reach: number,
  mostTrimmedShare = MOST_TRIMMED_SHARE,
  isAllowed: (from: number, to: number, metres: number) => boolean = () => true,
): RoutePoint[] | null {
  const along = distancesAlong(points);
  let best: Meeting | null = null;
  let longest = (1 - mostTrimmedShare) * along[points.length - 1];
  for (const { from, to } of meetings(points, along, reach)) {
    // Doubling the gap makes the ends meet where they are closest, not where they first come near.
    const metres = along[to] - along[from] - 2 * apart(points[from], points[to]);
    if (metres > longest && isAllowed(from, to, metres)) [best, longest] = [{ from, to }, metres];
  }
  if (!best) return null;
  const { from, to } = best;
  return [pinned(points[from]), ...points.slice(from + 1, to - 1), pinned(points[to - 1])];
}
