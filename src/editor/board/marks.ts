// What is drawn over the road, whether that is a sketch or the real picture.

import { clamp } from '../../../systems/model/scalar';
import type { CompiledCircuit } from '../../circuit/compile';
import { USUAL_WIDTH_METRES, type Knot } from '../../circuit/edit/draft';
import { spansOf } from '../../circuit/edit/edits';
import type { Fault } from '../../circuit/edit/inspect';
import type { Traced } from '../../circuit/edit/trace';
import { gripOn, speedsAlong } from '../../circuit/line/pace';
import { covers, type Stretch } from '../../circuit/loop';
import { apart, type Point } from '../../circuit/spline';
import { ACCENT, INK, PAPER, RED, type Pen } from './pen';

/** From slow to fast. They also rise in lightness, for those who do not tell the hues apart. */
const SPEED_COLOURS = ['#f0263c', '#fa5a2a', '#ff8c1f', '#ffb81f', '#e8e03a', '#a5f07a', '#8dffe0'];
const SPEEDS = { slow: 16, fast: 50 };
const MOST_LINE_STEPS = 2500;

export interface Run {
  colour: string;
  places: Point[];
}

/** The racing line, cut wherever its speed changes colour. */
export function speedRuns({ lines: { racing }, surface, count }: CompiledCircuit): Run[] {
  const speeds = speedsAlong(racing, gripOn(surface));
  const stride = Math.ceil(count / MOST_LINE_STEPS);
  const runs: Run[] = [];
  for (let i = 0; i < count + stride; i += stride) {
    const at = i < count ? i : 0;
    const share = clamp((speeds[at] - SPEEDS.slow) / (SPEEDS.fast - SPEEDS.slow), 0, 1);
    const colour = SPEED_COLOURS[Math.round(share * (SPEED_COLOURS.length - 1))];
    const place = { x: racing.x[at], y: racing.y[at] };
    runs.at(-1)?.places.push(place);
    if (runs.at(-1)?.colour !== colour) runs.push({ colour, places: [place] });
  }
  return runs;
}

export function markLine(pen: Pen, runs: readonly Run[]): void {
  const pixels = clamp(2.2 * pen.lens.scale, 2.5, 6);
  for (const { places } of runs) pen.line(places, `${INK}99`, pixels + 1.5);
  for (const { places, colour } of runs) pen.line(places, colour, pixels);
}

export function markSelection(
  pen: Pen,
  road: readonly Traced[],
  stretch: Stretch,
  knots: number,
): void {
  const spans = spansOf(stretch, knots);
  const first = road.findIndex(({ knot }) => knot === spans.from);
  const steps = road.filter(({ knot }) => covers(spans, knot, knots)).length;
  if (first < 0) return;
  const places = Array.from({ length: steps + 1 }, (_, k) => road[(first + k) % road.length]);
  pen.line(places, `${ACCENT}59`, places[0].width * pen.lens.scale + 12);
}

/** A chequered line across the road, and an arrow the way that it runs. */
export function markFinish(pen: Pen, [at, next]: readonly Traced[]): void {
  const pixel = 1 / pen.lens.scale;
  const step = apart(at, next) || 1;
  const offset = (along: number, left: number): Point => ({
    x: at.x + ((next.x - at.x) * along - (next.y - at.y) * left) / step,
    y: at.y + ((next.y - at.y) * along + (next.x - at.x) * left) / step,
  });
  const half = at.width / 2 + 12 * pixel;
  const across = [offset(0, half), offset(0, -half)];
  pen.context.lineCap = 'butt';
  pen.line(across, INK, 7);
  pen.line(across, PAPER, 5, [5, 5]);
  pen.context.lineCap = 'round';
  const arrow = [
    [13, 7],
    [25, 0],
    [13, -7],
    [13, 7],
  ].map(([along, left]) => offset(along * pixel, left * pixel));
  pen.line(arrow, INK, 3);
  pen.area(arrow, PAPER);
}

export function markKnots(pen: Pen, knots: readonly Knot[], selection: Stretch | null): void {
  const isSelected = (i: number): boolean =>
    selection !== null && covers(selection, i, knots.length);
  knots.forEach((knot, i) => {
    // Crowded points shrink, so that the road shows between them.
    const room = Math.min(
      ...[i - 1, (i + 1) % knots.length].map((k) => apart(knot, knots.at(k) ?? knot)),
    );
    if (!isSelected(i))
      pen.disc(knot, clamp(0.22 * room * pen.lens.scale, 2.5, 6), PAPER, INK, 1.5);
  });
  knots.forEach((knot, i) => isSelected(i) && pen.disc(knot, 8.5, ACCENT, INK));
}

export function markFaults(pen: Pen, faults: readonly Fault[]): void {
  for (const { place } of faults) {
    if (!place) continue;
    pen.disc(place, 25, `${RED}40`, PAPER, 6);
    pen.disc(place, 25, 'transparent', RED, 3.5);
  }
}

/** The dashes show how the loop will be closed. */
export function markStroke(pen: Pen, stroke: readonly Point[]): void {
  const pixels = Math.max(4, USUAL_WIDTH_METRES * pen.lens.scale);
  pen.line([stroke[stroke.length - 1], stroke[0]], PAPER, 2, [3, 7]);
  pen.line(stroke, INK, pixels + 3);
  pen.line(stroke, '#5b6173', pixels);
  pen.disc(stroke[0], 9, ACCENT, INK);
}
