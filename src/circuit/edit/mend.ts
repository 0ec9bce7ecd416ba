import { ramp } from '../../../systems/model/scalar';
import { LIMITS } from '../file';
import { after, before } from '../loop';
import { apart } from '../spline';
import type { Knot } from './draft';
import { fitPlaces, knotAt } from './fit';
import type { Fault } from './inspect';
import { relax, STEP_METRES } from './relax';
import { straightsOf } from './straights';
import { loopMetres, nearestTo, offPiece, startingAt, traceOf, type Traced } from './trace';

/** Metres from a fault within which the road gives way. */
const REACH = { full: 70, none: 110 };
const TOLERANCE_METRES = 1.2;
const STRAIGHT_TOLERANCE_METRES = 0.1;
/** Road that moves by less than this is left exactly as it was. */
const UNMOVED_METRES = 0.7;

/** For each knot, whether the road from it to the next, or either span beside that, has moved. */
function spansMoved(count: number, road: readonly Traced[], relaxed: readonly Traced[]): boolean[] {
  const moved = Array.from({ length: count }, (_, knot) => {
    const near = relaxed.flatMap((place, i) =>
      place.knot === knot
        ? [-2, -1, 0, 1].map((k) => (i + k + relaxed.length) % relaxed.length)
        : [],
    );
    const isOff = (place: Traced): boolean =>
      near.every(
        (i) => offPiece(place, relaxed[i], relaxed[after(i, relaxed.length)]) > UNMOVED_METRES,
      );
    return road.some((place) => place.knot === knot && isOff(place));
  });
  return moved.map((it, knot) => it || moved[before(knot, count)] || moved[after(knot, count)]);
}

/** Opens tight corners, parts roads that touch and cuts out curls. Far from a fault, knots stay. */
export function mendKnots(knots: readonly Knot[], faults: readonly Fault[]): readonly Knot[] {
  const metres = loopMetres(knots);
  if (
    !faults.some(({ place }) => place) ||
    metres < LIMITS.lapMetres.min ||
    metres > LIMITS.lapMetres.max
  )
    return knots;
  const road = traceOf(knots, STEP_METRES / 2);
  const places = faults.flatMap(({ place }) => place ?? []);
  const relaxed = relax(road, (at) =>
    Math.max(...places.map((place) => 1 - ramp(apart(at, place), REACH.full, REACH.none))),
  );
  const loop = startingAt(relaxed, nearestTo(knots[0], relaxed));
  const moved = spansMoved(knots.length, road, loop);
  const begins = (i: number): boolean => loop[i].knot !== loop[before(i, loop.length)].knot;
  const isKept = (i: number): boolean =>
    begins(i) && !(moved[loop[i].knot] && moved[loop[before(i, loop.length)].knot]);
  const straights = straightsOf(loop, STRAIGHT_TOLERANCE_METRES);
  const kept = loop.flatMap((_, i) => (isKept(i) ? i : []));
  const mended = fitPlaces(loop, TOLERANCE_METRES, straights, kept).flatMap((i) => {
    if (isKept(i)) return knots[loop[i].knot];
    return moved[loop[i].knot] ? knotAt(loop[i]) : [];
  });
  return startingAt(mended, nearestTo(knots[0], mended));
}
