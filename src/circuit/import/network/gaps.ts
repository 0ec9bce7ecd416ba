// Lines drawn by hand stop a little short of each other. This finds where they were meant to meet.

import Flatbush from 'flatbush';
import { apart, type Point } from '../../spline';
import { shareNearest } from '../nearness';
import { between, gapOf, lengthOf, type RoutePoint } from '../route';
import type { Way } from './tags';

export const JOIN_METRES = 30;
/** A pit lane's end lies further than this from the side of the track that it is not joined to. */
const SIDE_METRES = 8;
const MOST_NEIGHBOURS = 3;

/** Two places that may be driven between, though no line joins them. */
export type Gap = [RoutePoint, RoutePoint];

/** Points with one key are one place: they are the same to a centimetre. */
export const placeKey = ({ x, y }: Point): string =>
  `${Math.round(x * 100)} ${Math.round(y * 100)}`;

const isLap = ({ points }: Way): boolean =>
  points.length > 2 && gapOf(points) <= Math.min(JOIN_METRES, lengthOf(points) / 10);

function indexOf(sides: [Point, Point][]): Flatbush {
  const index = new Flatbush(sides.length);
  for (const [a, b] of sides) {
    index.add(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y));
  }
  index.finish();
  return index;
}

interface End {
  way: Way;
  point: RoutePoint;
}

/** The ends of `ways` at which nothing else begins, ends or passes. */
export function looseEnds(ways: Way[]): End[] {
  const neighbours = new Map<string, Set<string>>();
  const endsOf = (way: Way): End[] =>
    [way.points[0], way.points[way.points.length - 1]].map((point) => ({ way, point }));
  const ends = ways.flatMap(endsOf);
  for (const { point } of ends) neighbours.set(placeKey(point), new Set());
  for (const { points } of ways) {
    const keys = points.map(placeKey);
    keys.forEach((key, i) => {
      for (const next of [keys[i - 1], keys[i + 1]]) {
        if (next !== undefined && next !== key) neighbours.get(key)?.add(next);
      }
    });
  }
  return ends.filter(({ point }) => neighbours.get(placeKey(point))?.size === 1);
}

function endToEnd(ends: End[]): Gap[] {
  const index = indexOf(ends.map(({ point }) => [point, point]));
  return ends.flatMap(({ way, point }) =>
    index
      .neighbors(point.x, point.y, MOST_NEIGHBOURS, JOIN_METRES, (i) => ends[i].way !== way)
      .map((i): Gap => [point, ends[i].point]),
  );
}

/** The ways, with a point added wherever a loose end meets the side of one, and the gaps. */
export function findGaps(ways: Way[]): { ways: Way[]; gaps: Gap[] } {
  const laps = new Set(ways.filter(isLap));
  const gaps = [...laps].map(({ points }): Gap => [points[points.length - 1], points[0]]);
  const ends = looseEnds(ways).filter(({ way }) => !laps.has(way));
  if (ends.length === 0) return { ways, gaps };

  const sides = ways.flatMap((way) =>
    way.points.slice(1).map((to, i) => ({ way, from: way.points[i], to })),
  );
  const index = indexOf(sides.map(({ from, to }) => [from, to]));
  const added = new Map<RoutePoint, RoutePoint[]>();
  for (const { way, point } of ends) {
    const [nearest] = index
      .neighbors(point.x, point.y, 8 * MOST_NEIGHBOURS, SIDE_METRES, (i) => sides[i].way !== way)
      .map((i) => sides[i])
      .map(({ from, to }) => ({ from, at: between(from, to, shareNearest(from, to, point)) }))
      .sort((a, b) => apart(a.at, point) - apart(b.at, point));
    if (!nearest || apart(nearest.at, point) > SIDE_METRES) continue;
    added.set(nearest.from, [...(added.get(nearest.from) ?? []), nearest.at]);
    gaps.push([point, nearest.at]);
  }
  const withAdded = (from: RoutePoint, i: number, { length }: RoutePoint[]): RoutePoint[] => {
    const extra = i < length - 1 ? (added.get(from) ?? []) : [];
    return [from, ...extra.toSorted((a, b) => apart(a, from) - apart(b, from))];
  };
  return {
    ways: ways.map((way) => ({ ...way, points: way.points.flatMap(withAdded) })),
    gaps: [...gaps, ...endToEnd(ends)],
  };
}
