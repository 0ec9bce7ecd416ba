// The road as a plan, which is cheap enough to follow a finger. It stands in for the real picture.

import type { Design, RoadSurface } from '../../circuit/edit/draft';
import type { Traced } from '../../circuit/edit/trace';
import type { Point } from '../../circuit/spline';
import type { Rgb } from '../../render/geometry/colour';
import { LOOKS } from '../../render/looks';
import { INK, type Pen } from './pen';

const LOOSE: Readonly<Record<Exclude<RoadSurface, 'asphalt'>, string>> = {
  dirt: '#a9794c',
  snow: '#c3d6ee',
};
const NIGHT_GROUND = '#2b2e4a';
const NIGHT_ROAD = '#666b8a';
const GRID_METRES = [10, 50, 250, 1000, 5000];
const LEAST_GRID_PIXELS = 36;
/** A later run is drawn over an earlier one with its edges, so a crossing looks like a bridge. */
const RUN_STEPS = 12;

const css = (colour: Rgb): string => `#${colour.toString(16).padStart(6, '0')}`;

export function sketchGround(pen: Pen, { theme }: Design): void {
  const { context, lens } = pen;
  const { night, ground } = LOOKS[theme];
  context.fillStyle = night ? NIGHT_GROUND : css(ground[1]);
  context.fillRect(0, 0, lens.width, lens.height);
  const metres = GRID_METRES.find((it) => it * lens.scale >= LEAST_GRID_PIXELS) ?? Infinity;
  const { x, y } = lens.toScreen({ x: 0, y: 0 });
  const step = metres * lens.scale;
  context.fillStyle = night ? '#ffffff12' : '#00000012';
  for (let at = x % step; at < lens.width; at += step) context.fillRect(at, 0, 1, lens.height);
  for (let at = y % step; at < lens.height; at += step) context.fillRect(0, at, lens.width, 1);
}

/** One edge of a run of road. `side` is 1 for the left. */
function edgeOf(road: readonly Traced[], from: number, to: number, side: number): Point[] {
  return Array.from({ length: to - from + 1 }, (_, k) => {
    const [last, here, next] = [-1, 0, 1].map(
      (i) => road[(from + k + i + road.length) % road.length],
    );
    const share = (side * here.width) / 2 / (Math.hypot(next.x - last.x, next.y - last.y) || 1);
    return { x: here.x - (next.y - last.y) * share, y: here.y + (next.x - last.x) * share };
  });
}

export function sketchRoad(pen: Pen, { theme }: Design, road: readonly Traced[]): void {
  const { night, asphalt } = LOOKS[theme];
  const colours = { ...LOOSE, asphalt: night ? NIGHT_ROAD : css(asphalt) };
  for (let from = 0, to = 1; from < road.length; from = to++) {
    const { surface } = road[from];
    while (to < road.length && to - from < RUN_STEPS && road[to].surface === surface) to++;
    // Each run is filled a step past its end, or a seam would show.
    const [left, right] = [1, -1].map((side) => edgeOf(road, from, to + 1, side));
    pen.area([...left, ...right.toReversed()], colours[surface]);
    for (const edge of [left, right]) pen.line(edge, INK, 1.5);
  }
}
