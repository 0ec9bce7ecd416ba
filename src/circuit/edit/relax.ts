// Makes a loop fit to race with as little change as will do, as if the road were stiff and solid.

import Flatbush from 'flatbush';
import { wrap } from '../../../systems/model/scalar';
import { after, before } from '../loop';
import { apart, type Point } from '../spline';
import type { Knot } from './draft';
import { evenly } from './trace';

export const STEP_METRES = 4;
const LEAST_RADIUS_METRES = 17;
/** Between the edges of two roads, for a barrier each and a little run-off. */
const GAP_METRES = 8;
/** A loop shorter than this cannot pass over its own entrance. */
const LEAST_LOOP_METRES = 110;
/** Two roads share ground for this far to either side of their crossing. */
const CROSSING_METRES = 44;
/** At a half a tight corner swells outwards, and at 0 it is cut off. */
const KEPT_SHARE = 0.15;
const ROUNDS = 150;
/** A loop with no infield at all shrinks away, and is left at this size to be marked. */
const FEWEST_STEPS = 25;
const SETTLED_METRES = 0.01;

type Pair = [number, number];

/** Every two places that are within `metres` of each other, the earlier first. */
function nearPairs(loop: readonly Point[], metres: number): Pair[] {
  const index = new Flatbush(loop.length);
  for (const { x, y } of loop) index.add(x, y);
  index.finish();
  return loop.flatMap(({ x, y }, i) =>
    index
      .search(x - metres, y - metres, x + metres, y + metres, (j) => j > i)
      .map((j): Pair => [i, j]),
  );
}

const isLeft = (from: Point, to: Point, point: Point): boolean =>
  (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);

export function crossingsOf(loop: readonly Point[]): Pair[] {
  const next = (i: number): Point => loop[after(i, loop.length)];
  const straddles = (i: number, j: number): boolean =>
    isLeft(loop[i], next(i), loop[j]) !== isLeft(loop[i], next(i), next(j));
  return nearPairs(loop, 2 * STEP_METRES).filter(
    ([i, j]) => j - i > 1 && j - i < loop.length - 1 && straddles(i, j) && straddles(j, i),
  );
}

/** Cuts out each curl that is too small to be a bridge. */
function uncurled<Place extends Point>(loop: Place[]): Place[] {
  const most = Math.min(LEAST_LOOP_METRES / STEP_METRES, loop.length / 4);
  const curl = crossingsOf(loop).find(([i, j]) => Math.min(j - i, loop.length - j + i) < most);
  if (!curl) return loop;
  const [i, j] = curl;
  return uncurled(j - i < most ? loop.toSpliced(i + 1, j - i) : loop.slice(i + 1, j + 1));
}

/** A bend that is too tight pushes its middle in and its two ends out, and so opens. */
function openCorners(loop: readonly Knot[], push: (i: number, x: number, y: number) => void): void {
  const count = loop.length;
  loop.forEach((point, i) => {
    const [last, next] = [before(i, count), after(i, count)];
    const x = (loop[last].x + loop[next].x) / 2 - point.x;
    const y = (loop[last].y + loop[next].y) / 2 - point.y;
    const chord = apart(loop[last], loop[next]);
    const most = (chord * chord) / (8 * Math.max(LEAST_RADIUS_METRES, point.width));
    const share = 0.6 * (1 - most / Math.sqrt(x * x + y * y));
    if (!(share > 0)) return;
    push(i, share * x, share * y);
    for (const end of [last, next]) push(end, -KEPT_SHARE * share * x, -KEPT_SHARE * share * y);
  });
}

function partRoads(loop: readonly Knot[], push: (i: number, x: number, y: number) => void): void {
  const count = loop.length;
  const along = (i: number, j: number): number =>
    Math.min(wrap(i - j, count), wrap(j - i, count)) * STEP_METRES;
  const crossings = crossingsOf(loop).flatMap(([a, b]): Pair[] => [
    [a, b],
    [b, a],
  ]);
  const widest = loop.reduce((most, { width }) => Math.max(most, width), 0);
  for (const [i, j] of nearPairs(loop, widest + GAP_METRES)) {
    const [a, b] = [loop[i], loop[j]];
    const wanted = (a.width + b.width) / 2 + GAP_METRES;
    const metres = apart(a, b);
    if (metres >= wanted || metres === 0 || along(i, j) < 1.6 * wanted) continue;
    if (crossings.some(([c, d]) => Math.max(along(i, c), along(j, d)) < CROSSING_METRES)) continue;
    const share = (0.03 * (wanted - metres)) / metres;
    push(i, share * (a.x - b.x), share * (a.y - b.y));
    push(j, share * (b.x - a.x), share * (b.y - a.y));
  }
}

/** Evens out only the steps that have bunched or stretched, so that road which is at rest stays put. */
function respaced<Place extends Point>(loop: readonly Place[]): Place[] {
  const spaced = [loop[0]];
  for (const place of [...loop.slice(1), loop[0]]) {
    const last = spaced[spaced.length - 1];
    const steps = apart(last, place) / STEP_METRES;
    if (steps > 1.5) spaced.push({ ...last, x: (last.x + place.x) / 2, y: (last.y + place.y) / 2 });
    if (steps > 0.7 && place !== loop[0]) spaced.push(place);
  }
  return apart(spaced[spaced.length - 1], loop[0]) < 0.7 * STEP_METRES
    ? spaced.slice(0, -1)
    : spaced;
}

/** `freedom` is how readily a place gives way, from 0 to 1. The result is in even steps. */
export function relax<Place extends Knot>(
  given: readonly Place[],
  freedom: (place: Place) => number = () => 1,
): Place[] {
  let loop = evenly(given, STEP_METRES);
  for (let round = 0; round < ROUNDS && loop.length >= FEWEST_STEPS; round++) {
    if (round % 5 === 0) loop = respaced(uncurled(loop));
    const moved = loop.map((place) => ({ ...place }));
    const push = (i: number, x: number, y: number): void => {
      const share = freedom(loop[i]);
      moved[i].x += share * x;
      moved[i].y += share * y;
    };
    openCorners(loop, push);
    if (round % 3 === 0) partRoads(loop, push);
    const isSettled = moved.every((place, i) => apart(place, loop[i]) < SETTLED_METRES);
    if (isSettled && round % 3 === 0) break;
    loop = moved;
  }
  return evenly(loop, STEP_METRES);
}
