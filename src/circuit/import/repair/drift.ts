// A receiver's error can lay a road across its neighbour, or tie a loop in it. Neither is a bridge.

import Flatbush from 'flatbush';
import { wrap } from '../../../../systems/model/scalar';
import { message } from '../../../formats/message';
import { blurred, stretchesWhere } from '../../loop';
import { apart, type Point } from '../../spline';
import { evenlyRound, type Repaired, type RoutePoint } from '../route';

const STEP_METRES = 4;
/** Roads are neighbours within `near`, too close within `least`, and are then moved `wanted` apart. */
const SPACING_METRES = { near: 24, least: 6, wanted: 14 };
/** The cosine of the widest angle between roads that run side by side. */
const ALONGSIDE = 0.75;
/** Points nearer than this along the lap are on one bend. */
const SAME_BEND_POINTS = 16;
const EASE_POINTS = 6;
/** No flyover comes round as quickly, or in so small a part of its lap. */
const KNOT = { mostMetres: 160, mostShare: 0.1 };

const leftOf = (from: Point, to: Point, point: Point): number =>
  (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);

function withoutKnots(loop: RoutePoint[]): RoutePoint[] {
  const count = loop.length;
  const at = (i: number): RoutePoint => loop[i % count];
  const straddles = (i: number, j: number): boolean =>
    leftOf(at(i), at(i + 1), at(j)) * leftOf(at(i), at(i + 1), at(j + 1)) < 0;
  const most = Math.floor(Math.min(KNOT.mostMetres / STEP_METRES, KNOT.mostShare * count));
  const cut = new Set<RoutePoint>();
  for (let i = 0; i < count; i++) {
    for (let j = i + most; j > i + 1; j--) {
      if (apart(at(i), at(j)) > 2 * STEP_METRES || !straddles(i, j) || !straddles(j, i)) continue;
      while (i < j) cut.add(at(++i));
      break;
    }
  }
  return loop.filter((point) => !cut.has(point));
}

/** For each point, how far to its left another part of the lap runs alongside, or NaN. */
function neighbourOffsets(loop: RoutePoint[], headings: Point[]): number[] {
  const count = loop.length;
  const index = new Flatbush(count);
  for (const { x, y } of loop) index.add(x, y);
  index.finish();
  return loop.map((point, i) => {
    const { x, y } = headings[i];
    const isFar = (j: number): boolean =>
      Math.min(wrap(j - i, count), wrap(i - j, count)) > SAME_BEND_POINTS;
    const [j] = index.neighbors(point.x, point.y, 1, SPACING_METRES.near, isFar);
    if (j === undefined || Math.abs(x * headings[j].x + y * headings[j].y) < ALONGSIDE) return NaN;
    return x * (loop[j].y - point.y) - y * (loop[j].x - point.x);
  });
}

/** Roads that come together and part again on the same side never crossed. Each gives way by half. */
function movedApart(loop: RoutePoint[]): { points: RoutePoint[]; count: number } {
  const count = loop.length;
  const headings = loop.map((_, i) => {
    const [from, to] = [loop[wrap(i - 2, count)], loop[(i + 2) % count]];
    const metres = apart(from, to) || 1;
    return { x: (to.x - from.x) / metres, y: (to.y - from.y) / metres };
  });
  const offsets = neighbourOffsets(loop, headings);
  const shifts = new Float64Array(count);
  let places = 0;
  for (const stretch of stretchesWhere(count, (i) => !Number.isNaN(offsets[i]))) {
    const samples = Array.from({ length: stretch.count }, (_, k) => (stretch.from + k) % count);
    const [first, last] = [samples[0], samples[stretch.count - 1]].map((i) => offsets[i]);
    const side = Math.sign(first);
    const isTooClose = samples.some((i) => side * offsets[i] < SPACING_METRES.least);
    if (side !== Math.sign(last) || !isTooClose) continue;
    places++;
    for (const i of samples) {
      shifts[i] = (-side * Math.max(0, SPACING_METRES.wanted - side * offsets[i])) / 2;
    }
  }
  const eased = blurred(blurred(shifts, EASE_POINTS / 2), EASE_POINTS / 2);
  const points = loop.map((point, i) => ({
    ...point,
    x: point.x - headings[i].y * eased[i],
    y: point.y + headings[i].x * eased[i],
  }));
  return { points, count: Math.ceil(places / 2) };
}

/** Null where the lap shows no such fault. The result needs smoothing. */
export function undoDrift(lap: RoutePoint[]): Repaired | null {
  const even = evenlyRound(lap, STEP_METRES);
  const untied = withoutKnots(even);
  const { points, count } = movedApart(untied);
  const notes = [
    untied.length < even.length && message('import.knotsCut'),
    count > 0 && message('import.movedApart', { count }),
  ].filter((note) => note !== false);
  return notes.length > 0 ? { points, notes } : null;
}
