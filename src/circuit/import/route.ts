import { lerp } from '../../../systems/model/scalar';
import { hypot } from '../../../systems/model/trig';
import { BadInput } from '../../formats/bad-input';
import { message, type Message } from '../../formats/message';
import { LIMITS } from '../file';
import { apart, type Point } from '../spline';

export interface RoutePoint extends Point {
  /** Metres to each edge of the road, or 0 where the file gives no width. */
  left: number;
  right: number;
  /** Its row or point number in the file, from 1. */
  origin: number;
  /** Only fills in a long step, and can be dropped again. */
  filler?: boolean;
}

/** The way that a file describes, in metres, before any repair. */
export interface Route {
  points: RoutePoint[];
  /** What `origin` counts. */
  numbering: 'row' | 'point';
  /** A survey in metres is kept as given wherever it can be. A map or a recording is only roughly right. */
  source: 'survey' | 'map' | 'recording';
  /**
   * A ring's ends `meet` however far apart they are. Lines that were joined must `close` to within a
   * small gap, and a `loose` route may also leave out a last side that is much like its others.
   */
  ends: 'meet' | 'close' | 'loose';
  name?: string;
  /** A road that marks it out from the file's likeliest lap. */
  via?: string;
  /** Whether the file says or shows what its lengths are in. */
  hasUnits?: boolean;
  /** The usual width of a road that is too narrow for cars all round. */
  modelWidthMetres?: number;
  /** What was assumed or left out in reading it. */
  notes: Message[];
}

/** The result of one repair, with what to tell the player. */
export interface Repaired {
  points: RoutePoint[];
  notes: Message[];
}

export function checkPointCount(count: number): void {
  if (count <= LIMITS.points.max) return;
  throw new BadInput(message('import.tooManyPoints', { most: LIMITS.points.max }));
}

/** Metres from the first point to each. */
export function distancesAlong(points: readonly Point[]): Float64Array {
  const along = new Float64Array(points.length);
  for (let i = 1; i < points.length; i++) along[i] = along[i - 1] + apart(points[i - 1], points[i]);
  return along;
}

export const lengthOf = (points: readonly Point[]): number => distancesAlong(points).at(-1) ?? 0;

export const gapOf = (points: readonly Point[]): number =>
  apart(points[0], points[points.length - 1]);

/** From corner to corner of the box round them. */
export function extentOf(points: readonly Point[]): number {
  const span = (axis: keyof Point): number =>
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) -
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  return hypot(span('x'), span('y'));
}

/** The road keeps its width. */
export const scaled = (points: readonly RoutePoint[], factor: number): RoutePoint[] =>
  points.map((point) => ({ ...point, x: point.x * factor, y: point.y * factor }));

export const stepsOf = (points: readonly Point[]): number[] =>
  points.slice(1).map((point, i) => apart(points[i], point));

export const median = (values: readonly number[]): number =>
  Float64Array.from(values).sort()[values.length >> 1] ?? 0;

export const between = (from: RoutePoint, to: RoutePoint, share: number): RoutePoint => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  left: lerp(from.left, to.left, share),
  right: lerp(from.right, to.right, share),
  origin: share < 0.5 ? from.origin : to.origin,
});

/** Points about `stepMetres` apart round a closed loop, from its first. */
export function evenlyRound(loop: readonly RoutePoint[], stepMetres: number): RoutePoint[] {
  const closed = [...loop, loop[0]];
  const along = distancesAlong(closed);
  const lapMetres = along[loop.length];
  const count = Math.max(LIMITS.points.min, Math.round(lapMetres / stepMetres));
  let i = 0;
  return Array.from({ length: count }, (_, k) => {
    const metres = (k * lapMetres) / count;
    while (along[i + 1] < metres) i++;
    return between(closed[i], closed[i + 1], (metres - along[i]) / (along[i + 1] - along[i] || 1));
  });
}
