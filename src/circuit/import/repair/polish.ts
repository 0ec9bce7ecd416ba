import { ramp } from '../../../../systems/model/scalar';
import { blurred, curvatures, steps } from '../../loop';
import { apart, spanAt, splineThrough } from '../../spline';
import { between, evenlyRound, type RoutePoint } from '../route';
import { STEP_METRES } from './tangles';

/** Metres of road over which the line is averaged: a little always, and more for more jitter. */
const SMOOTHING = { leastMetres: 3, perRootMetre: 7 };
/** A much longer average takes over wherever it strays from the line by no more than jitter would. */
const STRAIGHTENING = { factor: 2.5, leastMetres: 0.5, perMetre: 0.6 };
const TIGHTEST_RADIUS_METRES = 9;
const MOST_EASINGS = 60;
const EASING_REACH = 3;
const FINAL_STEP_METRES = 4;

export const axisOf = (points: RoutePoint[], axis: 'x' | 'y'): Float64Array =>
  Float64Array.from(points, (point) => point[axis]);

const moved = (points: RoutePoint[], x: Float64Array, y: Float64Array): RoutePoint[] =>
  points.map((point, i) => ({ ...point, x: x[i], y: y[i] }));

function alongSpline(loop: RoutePoint[]): RoutePoint[] {
  return splineThrough(loop).flatMap((span, i) => {
    const next = loop[(i + 1) % loop.length];
    const pieces = Math.ceil(apart(loop[i], next) / STEP_METRES);
    return Array.from({ length: pieces }, (_, piece) => ({
      ...between(loop[i], next, piece / pieces),
      x: spanAt(span, 'x', piece / pieces),
      y: spanAt(span, 'y', piece / pieces),
    }));
  });
}

/** Averaging alone would shrink every bend, so what it took off is averaged and put back. */
function smoothed(values: Float64Array, metres: number): Float64Array {
  const reach = Math.max(1, Math.round(metres / STEP_METRES - 0.5));
  const bell = (it: Float64Array): Float64Array =>
    blurred(blurred(blurred(it, reach), reach), reach);
  const once = bell(values);
  const lost = bell(values.map((value, i) => value - once[i]));
  return once.map((value, i) => value + lost[i]);
}

const smoothedLoop = (loop: RoutePoint[], metres: number): RoutePoint[] =>
  moved(loop, smoothed(axisOf(loop, 'x'), metres), smoothed(axisOf(loop, 'y'), metres));

/** Takes the wobble out of straights and sweepers, and leaves the corners that it would blunt. */
function straightened(loop: RoutePoint[], metres: number, jitterMetres: number): RoutePoint[] {
  const long = smoothedLoop(loop, STRAIGHTENING.factor * metres);
  const allowed = STRAIGHTENING.leastMetres + STRAIGHTENING.perMetre * jitterMetres;
  const reach = Math.round(metres / STEP_METRES);
  const strays = Float64Array.from(loop, (point, i) => apart(point, long[i]));
  const nearby = blurred(blurred(strays, reach), reach);
  return loop.map((point, i) => between(long[i], point, ramp(nearby[i], allowed, 2 * allowed)));
}

/** Opens out the corners that no car could take, and leaves the rest alone. */
function eased(loop: RoutePoint[]): RoutePoint[] {
  let [x, y] = [axisOf(loop, 'x'), axisOf(loop, 'y')];
  for (let round = 0; round < MOST_EASINGS; round++) {
    const tight = curvatures(x, y, steps(x, y)).map((k) =>
      Number(Math.abs(k) * TIGHTEST_RADIUS_METRES > 1),
    );
    if (!tight.includes(1)) break;
    const pull = blurred(blurred(tight, EASING_REACH), EASING_REACH);
    [x, y] = [x, y].map((values) => {
      const means = blurred(values, 1);
      return values.map((value, i) => value + (means[i] - value) * ramp(pull[i], 0, 0.15));
    });
  }
  return moved(loop, x, y);
}

/** Makes a road of a line that is only roughly right. */
export function polish(loop: RoutePoint[], jitterMetres: number): RoutePoint[] {
  // A curve through noisy points would only exaggerate them.
  const even = evenlyRound(jitterMetres > 0 ? loop : alongSpline(loop), STEP_METRES);
  const metres = SMOOTHING.leastMetres + SMOOTHING.perRootMetre * Math.sqrt(jitterMetres);
  const calm = evenlyRound(smoothedLoop(even, metres), STEP_METRES);
  const steady = jitterMetres > 0 ? straightened(calm, metres, jitterMetres) : calm;
  return evenlyRound(eased(evenlyRound(steady, STEP_METRES)), FINAL_STEP_METRES);
}
