// Turns a loop of a network into a route, from its finish line.

import { message } from '../../../formats/message';
import { apart, type Point } from '../../spline';
import { shareNearest } from '../nearness';
import { between, distancesAlong, type Route, type RoutePoint } from '../route';
import { distance } from '../words';
import type { Road } from './graph';
import type { Loop } from './judge';
import { outlineOf } from './offer';

/** How far from the lap a marked start, or the middle of its pit lane, may be. */
const REACH_METRES = { start: 30, pitLane: 90 };
/** A shorter lane is only a way in or out, with no garages along it. */
const SHORTEST_PITS_METRES = 200;
const NOTICED_GAP_METRES = 5;

export interface Venue {
  starts: Point[];
  pitLanes: Road[];
  /** The lap that the others are told apart from. */
  main: Loop;
}

function middleOf({ points, metres }: Road): Point {
  const along = distancesAlong(points);
  const i = Math.max(
    1,
    along.findIndex((it) => it >= metres / 2),
  );
  return between(points[i - 1], points[i], (metres / 2 - along[i - 1]) / (along[i] - along[i - 1]));
}

interface Spot {
  /** It is on the side that follows the lap's point of this index. */
  side: number;
  point: RoutePoint;
  metresAway: number;
}

function nearestSpot(
  lap: RoutePoint[],
  mark: Point,
  isAllowed: (side: number) => boolean = () => true,
): Spot {
  return lap.reduce<Spot>(
    (best, from, side) => {
      const to = lap[(side + 1) % lap.length];
      const point = between(from, to, shareNearest(from, to, mark));
      const metresAway = apart(point, mark);
      return metresAway < best.metresAway && isAllowed(side) ? { side, point, metresAway } : best;
    },
    { side: 0, point: lap[0], metresAway: Infinity },
  );
}

/** On the stretch that the lane stands in for, though another may pass nearer behind the garages. */
function oppositePits(lap: RoutePoint[], lane: Road): Spot {
  const along = distancesAlong(lap);
  const [first, last] = lane.ends
    .map(({ point }) => nearestSpot(lap, point).side)
    .sort((a, b) => a - b);
  const isBetween = along[last] - along[first] < along[lap.length - 1] / 2;
  return nearestSpot(lap, middleOf(lane), (side) =>
    isBetween ? side >= first && side <= last : side <= first || side >= last,
  );
}

/** Where the file marks it, or else opposite the pits, or else where the file first draws the lap. */
function fromFinishLine(lap: RoutePoint[], { starts, pitLanes }: Venue): RoutePoint[] {
  const marked = starts.slice(0, 8).map((mark) => nearestSpot(lap, mark));
  const pits = pitLanes
    .filter(({ metres }) => metres >= SHORTEST_PITS_METRES)
    .sort((a, b) => b.metres - a.metres)
    .slice(0, 4)
    .map((lane) => oppositePits(lap, lane));
  const spot =
    marked.find(({ metresAway }) => metresAway <= REACH_METRES.start) ??
    pits.find(({ metresAway }) => metresAway <= REACH_METRES.pitLane);
  if (spot) return [spot.point, ...lap.slice(spot.side + 1), ...lap.slice(0, spot.side + 1)];
  const first = lap.reduce((a, { origin }, i) => (origin < lap[a].origin ? i : a), 0);
  return [...lap.slice(first), ...lap.slice(0, first)];
}

/** The name that most marks a lap out from the main one. */
function viaOf({ legs }: Loop, main: Loop): string | undefined {
  const usual = new Set(main.legs.flatMap(({ road }) => [...road.belongs.keys()]));
  const names = legs.flatMap(({ road }) => [...road.belongs]).sort((a, b) => b[1] - a[1]);
  return names
    .map(([it]) => it)
    .find((it): it is string => typeof it === 'string' && !usual.has(it));
}

export function routeOf(loop: Loop, venue: Venue): Route {
  const { legs, name, gapMetres, wrongWayMetres } = loop;
  const lap = fromFinishLine(outlineOf(loop), venue);
  const points = [...lap, lap[0]].filter((it, i, all) => i === 0 || apart(it, all[i - 1]) > 0.01);
  const count = new Set(legs.flatMap(({ road }) => road.ways)).size;
  const taken = new Set(legs.map(({ road }) => road));
  const notes = [
    count > 1 && message('import.joined', { count }),
    venue.pitLanes.some((lane) => !taken.has(lane)) && message('import.pitLaneLeftOut'),
    gapMetres > NOTICED_GAP_METRES && message('import.gapsJoined', { gap: distance(gapMetres) }),
    wrongWayMetres > 0 && message('import.wrongWay', { length: distance(wrongWayMetres) }),
  ].filter((note) => note !== false);
  const via = viaOf(loop, venue.main);
  return { points, numbering: 'point', source: 'map', ends: 'meet', name, via, notes };
}
