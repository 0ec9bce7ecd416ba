import { apart } from '../../spline';
import { between, type RoutePoint } from '../route';

export const STEP_METRES = 2;
/** Shorter than any lap, and than any loop that a bridge could span. */
const LOOK_BACK_METRES = 70;
/** The way round a tangle is at least this many times the way across it, and this much more. */
const DETOUR = { ratio: 3.5, metres: 3 };

/** Thins points that crowd and fills in long steps, so that later searches can go point by point. */
export function evenOut(given: RoutePoint[], mostMetres: number): RoutePoint[] {
  const points = [given[0]];
  let metres = 0;
  for (const point of given) {
    const from = points[points.length - 1];
    const step = apart(from, point);
    if (step < STEP_METRES / 4) continue;
    const pieces = Math.ceil(step / STEP_METRES);
    for (let piece = 1; piece <= pieces; piece++) {
      if ((metres += step / pieces) > mostMetres) return points;
      points.push(
        piece < pieces ? { ...between(from, point, piece / pieces), filler: true } : point,
      );
    }
  }
  return points;
}

/** Where a route has been cut, the point beside the cut is needed even if it was only a filler. */
export const pinned = (point: RoutePoint): RoutePoint => ({ ...point, filler: false });

/**
 * Whenever the route comes back within `reach` of where it has just been, drops the way round.
 * That undoes the knot drawn while standing still, and unzips an out-and-back spur from its tip.
 */
export function untangle(given: RoutePoint[], reach: number): RoutePoint[] {
  const kept: RoutePoint[] = [];
  const along: number[] = [];
  const metresTo = (point: RoutePoint): number =>
    kept.length > 0 ? along[kept.length - 1] + apart(kept[kept.length - 1], point) : 0;
  for (const point of given) {
    const metres = metresTo(point);
    let rejoin = -1;
    let nearest = reach;
    for (let i = kept.length - 1; i >= 0 && metres - along[i] < LOOK_BACK_METRES; i--) {
      const across = apart(kept[i], point);
      if (across >= nearest || metres - along[i] < DETOUR.ratio * across + DETOUR.metres) continue;
      [rejoin, nearest] = [i, across];
    }
    if (rejoin >= 0) {
      kept.length = along.length = rejoin + 1;
      kept[rejoin] = pinned(kept[rejoin]);
    }
    along.push(metresTo(point));
    kept.push(rejoin >= 0 ? pinned(point) : point);
  }
  return kept;
}

/** The same across the finish line, where a route may set out and come home along one road. */
export function untangleEnds(loop: RoutePoint[], reach: number): RoutePoint[] {
  const half = loop.length >> 1;
  const turned = untangle([...loop.slice(half), ...loop.slice(0, half)], reach);
  const offsets = turned.map((point) => apart(point, loop[0]));
  const first = offsets.indexOf(offsets.reduce((least, metres) => Math.min(least, metres)));
  return [pinned(turned[first]), ...turned.slice(first + 1), ...turned.slice(0, first)];
}
