// Each road in each direction, and what it says against a lap to go from one to the next.

import { ramp } from '../../../../systems/model/scalar';
import { atan2, wrapAngle } from '../../../../systems/model/trig';
import { apart, type Point } from '../../spline';
import { between, type RoutePoint } from '../route';
import type { Junction, Road } from './graph';
import type { Way } from './tags';

export interface Leg {
  /** Twice its road's, plus its side. */
  id: number;
  road: Road;
  /** 0 forwards, 1 backwards. */
  side: number;
  from: Junction;
  to: Junction;
  /** Radians from east as it sets out: at once, and over its first few lengths. */
  heading: { near: number; far: number };
  /** Radians to the left, in all, between its ends. */
  bend: number;
  turns: Map<Leg, Turn>;
}

export interface Turn {
  radians: number;
  gapMetres: number;
  /** The share by which it makes a lap less likely. */
  cost: number;
  isSharp: boolean;
}

const SIGHT_METRES = { near: 5, far: 25 };
/** Beyond a street corner's: a lap that turns so at a fork has gone back up the other branch. */
const SHARP_RADIANS = 2;
/** For turning further than the straightest way on: each cost builds up between two angles. */
const TURN_COSTS = [
  { from: 0, to: 0.15, cost: 0.004 },
  { from: 0.15, to: 0.8, cost: 0.01 },
  { from: 0.8, to: 1.6, cost: 0.12 },
];
/** For leaving a line that goes on, or joining one that has come from elsewhere. */
const CHANGE_COST = 0.015;
/** A smaller gap has no direction of its own. */
const AIMLESS_GAP_METRES = 8;
/** More roads than this meet only in a damaged file, where every pair would take too long. */
const MOST_BRANCHES = 12;

const bearing = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);
const angleBetween = (a: number, b: number): number => Math.abs(wrapAngle(b - a));

export const pointsOf = ({ road, side }: Pick<Leg, 'road' | 'side'>): RoutePoint[] =>
  side === 0 ? road.points : road.points.toReversed();

function headingOver(points: RoutePoint[], metres: number): number {
  let left = metres;
  for (let i = 1; i < points.length; i++) {
    const step = apart(points[i - 1], points[i]);
    if (step >= left) return bearing(points[0], between(points[i - 1], points[i], left / step));
    left -= step;
  }
  return bearing(points[0], points[points.length - 1]);
}

function legOf(road: Road, side: number): Leg {
  const points = pointsOf({ road, side });
  const bearings = points.slice(1).map((point, i) => bearing(points[i], point));
  const [near, far] = [SIGHT_METRES.near, SIGHT_METRES.far].map((it) => headingOver(points, it));
  const last = headingOver(points.toReversed(), SIGHT_METRES.near) + Math.PI;
  const course = [near, ...bearings, last];
  return {
    ...{ id: 2 * road.id + side, road, side, from: road.ends[side], to: road.ends[1 - side] },
    heading: { near, far },
    bend: course.slice(1).reduce((sum, it, i) => sum + wrapAngle(it - course[i]), 0),
    turns: new Map(),
  };
}

export const isBarred = ({ road, side }: Leg): boolean =>
  road.pitMetres > 0 || road.wrongWayMetres[side] > 0;

/** Pieces of one name are one line. */
function lineAtStart({ road: { ways }, side }: Leg): string | Way {
  const way = ways[side === 0 ? 0 : ways.length - 1];
  return way.layouts.length === 0 ? (way.name ?? way) : way;
}

/** In pairs, so that `legs[leg.id ^ 1]` is the way back. */
export function legsOf(roads: Road[]): Leg[] {
  const legs = roads.flatMap((road) => [legOf(road, 0), legOf(road, 1)]);
  const back = (leg: Leg): Leg => legs[leg.id ^ 1];
  const leaving = new Map<Junction, Leg[]>();
  for (const leg of legs) if (!leaving.get(leg.from)?.push(leg)) leaving.set(leg.from, [leg]);
  const onward = legs.map((leg) =>
    [leg.to, ...leg.to.near]
      .flatMap((junction) => leaving.get(junction)?.slice(0, MOST_BRANCHES) ?? [])
      .filter((next) => next !== back(leg))
      .slice(0, MOST_BRANCHES),
  );
  const swerve = (leg: Leg, next: Leg): number =>
    angleBetween(back(leg).heading.far + Math.PI, next.heading.far);
  const straightest = legs.map((leg) =>
    Math.min(...onward[leg.id].filter((it) => !isBarred(it)).map((it) => swerve(leg, it))),
  );
  const leavesLine = (leg: Leg, next: Leg): boolean => {
    const isSame = (other: Leg): boolean => lineAtStart(other) === lineAtStart(back(leg));
    return !isSame(next) && onward[leg.id].some(isSame);
  };
  // Seen from the other end, one-way roads are all barred, so the way in is found from this one.
  const straightestInto = legs.map(() => Infinity);
  for (const leg of legs.filter((it) => !isBarred(it))) {
    for (const next of onward[leg.id]) {
      straightestInto[next.id] = Math.min(straightestInto[next.id], swerve(leg, next));
    }
  }
  for (const leg of legs) {
    const arriving = back(leg).heading.near + Math.PI;
    for (const next of onward[leg.id]) {
      const gapMetres = apart(leg.to.point, next.from.point);
      const across = bearing(leg.to.point, next.from.point);
      const radians = wrapAngle(next.heading.near - arriving);
      const excess = swerve(leg, next) - Math.min(straightest[leg.id], straightestInto[next.id]);
      const changes = Number(leavesLine(leg, next)) + Number(leavesLine(back(next), back(leg)));
      const sharpest = Math.max(
        Math.abs(radians),
        gapMetres > AIMLESS_GAP_METRES ? angleBetween(arriving, across) : 0,
      );
      leg.turns.set(next, {
        radians,
        gapMetres,
        cost: TURN_COSTS.reduce(
          (sum, { from, to, cost }) => sum + cost * ramp(excess, from, to),
          changes * CHANGE_COST,
        ),
        isSharp: sharpest > SHARP_RADIANS && onward[leg.id].length > 1,
      });
    }
  }
  return legs;
}
