import { blurred, type Stretch } from '../loop';
import { apart, type Point } from '../spline';
import { USUAL_WIDTH_METRES, type Knot } from './draft';
import { fitKnots } from './fit';
import { crossingsOf, relax, STEP_METRES } from './relax';
import { ruled, straightsOf } from './straights';
import { evenly, loopMetres, startingAt } from './trace';

/** A loop is scaled to a lap between these, since a finger knows nothing of metres. */
const LAP_METRES = { least: 700, most: 4000 };
/** How far a finger strays from what it means, as a share of the loop's size. */
const SHAKE = 0.009;
/** The last of a stroke may run on over this much of its start. */
const OVERSHOOT_SHARE = 0.2;
/** The finish line is kept this far from a bridge, and wants this much calm road either side. */
const BRIDGE_METRES = 55;
const GRID_METRES = 80;

function sizeOf(points: readonly Point[]): { middle: Point; metres: number } {
  const corner = (pick: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  const [low, high] = [corner(Math.min), corner(Math.max)];
  return { middle: { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 }, metres: apart(low, high) };
}

/** Joins the ends where they come nearest, which drops both an overshoot and a lead-in. */
function closed(stroke: readonly Point[], size: number): Point[] {
  const step = size / 100;
  const spaced = [stroke[0]];
  for (const point of stroke) {
    for (let last = spaced[spaced.length - 1]; apart(last, point) >= step;) {
      const share = step / apart(last, point);
      last = { x: last.x + (point.x - last.x) * share, y: last.y + (point.y - last.y) * share };
      spaced.push(last);
    }
  }
  const reach = Math.floor(spaced.length * OVERSHOOT_SHARE);
  let best = { cost: Infinity, head: 0, tail: 0 };
  for (let head = 0; head <= reach; head++) {
    for (let tail = 0; tail <= reach; tail++) {
      // Each place dropped counts a little, so that two roads which merely pass close are not joined.
      const cost =
        apart(spaced[head], spaced[spaced.length - 1 - tail]) + 0.25 * step * (head + tail);
      if (cost < best.cost) best = { cost, head, tail };
    }
  }
  // The join is left some room, in which ends that pass side by side can meet smoothly.
  const gap = apart(spaced[best.head], spaced[spaced.length - 1 - best.tail]);
  const room = best.head + best.tail > 0 ? Math.min(reach, Math.ceil((1.5 * gap) / step)) : 0;
  return spaced.slice(best.head + room, spaced.length - best.tail - room);
}

function smoothed<Place extends Point>(loop: Place[], metres: number): Place[] {
  const reach = Math.max(1, Math.round(metres / STEP_METRES));
  const blur = (values: Float64Array): Float64Array => blurred(blurred(values, reach), reach);
  // Blurring shrinks every corner. Adding back the blur of what it took restores their size.
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const values = Float64Array.from(loop, (place) => place[axis]);
    const soft = blur(values);
    const lost = blur(values.map((value, i) => value - soft[i]));
    return soft.map((value, i) => value + lost[i]);
  });
  return loop.map((place, i) => ({ ...place, x: x[i], y: y[i] }));
}

/** The middle of the longest straight, or else where the road turns least, but not at a bridge. */
function finishOn(loop: readonly Point[], straights: Stretch[]): number {
  const total = loop.length;
  const bridges = crossingsOf(loop).map(([i]) => loop[i]);
  const isClear = (i: number): boolean => bridges.every((it) => apart(it, loop[i]) > BRIDGE_METRES);
  const reach = Math.min(GRID_METRES / STEP_METRES, total >> 3);
  const spans = loop.map((_, i) =>
    isClear(i) ? apart(loop[(i + total - reach) % total], loop[(i + reach) % total]) : 0,
  );
  const middles = straights.map(({ from, count }) => (from + (count >> 1)) % total);
  return middles.find(isClear) ?? spans.indexOf(Math.max(...spans));
}

/** The circuit that a stroke means. Null for a dot or a dash. */
export function knotsOfStroke(stroke: readonly Point[]): Knot[] | null {
  if (stroke.length < 3) return null;
  const { middle, metres: size } = sizeOf(stroke);
  if (size === 0 || loopMetres(stroke) < 2.03 * size) return null;
  const drawn = closed(stroke, size);
  const lap = loopMetres(drawn);
  const factor = Math.min(Math.max(lap, LAP_METRES.least), LAP_METRES.most) / lap;
  const scaled = drawn.map(({ x, y }): Knot => ({
    x: middle.x + (x - middle.x) * factor,
    y: middle.y + (y - middle.y) * factor,
    width: USUAL_WIDTH_METRES,
    surface: 'asphalt',
  }));
  const shake = SHAKE * size * factor;
  const relaxed = relax(smoothed(evenly(scaled, STEP_METRES), 3.5 * shake));
  const straights = straightsOf(relaxed, shake);
  const total = relaxed.length;
  const finish = finishOn(relaxed, straights);
  return fitKnots(
    startingAt(ruled(relaxed, straights), finish),
    Math.min(3.5, 0.6 * shake),
    straights.map(({ from, count }) => ({ from: (from + total - finish) % total, count })),
  );
}
