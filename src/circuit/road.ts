import type { CentreLine } from '../../systems/model/lap-position';
import { lerp, wrap } from '../../systems/model/scalar';
import { hypot } from '../../systems/model/trig';
import { BadInput } from '../formats/bad-input';
import { message, type Message } from '../formats/message';
import { LIMITS, type CircuitPoint } from './file';
import { blurred, curvatures, steps } from './loop';
import { apart, spanAt, splineThrough } from './spline';
import { waypointsOf, type Waypoint } from './waypoints';

/** The road as the file asks for it, in even samples, before anything is trimmed to fit. */
export interface Road extends CentreLine {
  curvature: Float64Array;
  surface: Uint8Array;
  /** Metres from the centre line to each edge. */
  halfWidth: { left: Float64Array; right: Float64Array };
}

const SAMPLE_METRES = 2;
const TRACE_METRES = 0.5;
/** The straight line across two samples, as a share of the way round: a radius of about 3.5 m. */
const SHARPEST_SHORT_CUT = 0.945;
const ROUNDINGS = 24;

/** A fine polyline. `at` is the index of the waypoint behind each vertex, plus its share. */
interface Trace {
  x: Float64Array;
  y: Float64Array;
  at: Float64Array;
}

export function refuseLength(metres: number): never {
  const { min, max } = LIMITS.lapMetres;
  const limits = { leastMetres: min, mostKilometres: max / 1000 };
  throw new BadInput(
    metres < min
      ? message('circuit.tooShort', { ...limits, metres: Math.floor(metres) })
      : message('circuit.tooLong', { ...limits, kilometres: Math.ceil(metres / 100) / 10 }),
  );
}

function traceThrough(points: Waypoint[]): Trace {
  const spans = splineThrough(points);
  const chords = spans.map((span) => apart(span[0], span[3]));
  // The curve is no shorter than its chords, so a vast one is refused before it takes any memory.
  const chordMetres = chords.reduce((sum, chord) => sum + chord, 0);
  if (chordMetres > LIMITS.lapMetres.max) refuseLength(chordMetres);
  const pieces = chords.map((chord) => Math.ceil(chord / TRACE_METRES));
  const total = pieces.reduce((sum, count) => sum + count, 0);
  const [x, y, at] = [0, 1, 2].map(() => new Float64Array(total));
  let vertex = 0;
  spans.forEach((span, i) => {
    for (let piece = 0; piece < pieces[i]; piece++, vertex++) {
      const t = piece / pieces[i];
      x[vertex] = spanAt(span, 'x', t);
      y[vertex] = spanAt(span, 'y', t);
      at[vertex] = i + t;
    }
  });
  return { x, y, at };
}

function resample(trace: Trace, pointCount: number): Trace & { lengthMetres: number } {
  const step = steps(trace.x, trace.y);
  const lengthMetres = step.reduce((sum, metres) => sum + metres, 0);
  const count = Math.max(LIMITS.points.min, Math.round(lengthMetres / SAMPLE_METRES));
  const [x, y, at] = [0, 1, 2].map(() => new Float64Array(count));
  let vertex = 0;
  let passed = 0;
  for (let i = 0; i < count; i++) {
    const distance = (i * lengthMetres) / count;
    while (passed + step[vertex] <= distance) passed += step[vertex++];
    const next = (vertex + 1) % step.length;
    const share = (distance - passed) / step[vertex];
    x[i] = lerp(trace.x[vertex], trace.x[next], share);
    y[i] = lerp(trace.y[vertex], trace.y[next], share);
    at[i] = lerp(trace.at[vertex], next === 0 ? pointCount : trace.at[next], share);
  }
  return { x, y, at, lengthMetres };
}

/** The `place` of a refusal, in the file's own coordinates. */
export const placeOf = ({ x, y }: Pick<Road, 'x' | 'y'>, sample: number): Message =>
  message('place.point', { x: Math.round(x[sample]), y: Math.round(y[sample]) });

function sharpSamples({ x, y }: Trace): number[] {
  const sharp: number[] = [];
  for (let i = 0, last = x.length - 1; i < x.length; last = i++) {
    const next = (i + 1) % x.length;
    const shortCut = hypot(x[next] - x[last], y[next] - y[last]);
    if (!(shortCut >= 2 * SAMPLE_METRES * SHARPEST_SHORT_CUT)) sharp.push(i);
  }
  return sharp;
}

/** Samples the curve, and rounds off any corner so sharp that it would have no inside. */
function sampleAndRound(points: Waypoint[]): Trace & { lengthMetres: number } {
  let samples = resample(traceThrough(points), points.length);
  for (let round = 0; ; round++) {
    const { x, y, lengthMetres } = samples;
    const { min, max } = LIMITS.lapMetres;
    if (lengthMetres < min || lengthMetres > max) refuseLength(lengthMetres);
    const sharp = sharpSamples(samples);
    if (sharp.length === 0) return samples;
    if (round === ROUNDINGS) {
      throw new BadInput(message('circuit.doublesBack', { place: placeOf(samples, sharp[0]) }));
    }
    const near = new Set(sharp.flatMap((i) => [-2, -1, 0, 1, 2].map((k) => wrap(i + k, x.length))));
    const eased = (values: Float64Array): Float64Array => {
      const means = blurred(values, 1);
      return values.map((value, i) => (near.has(i) ? means[i] : value));
    };
    samples = resample({ x: eased(x), y: eased(y), at: samples.at }, points.length);
  }
}

function tangents(x: Float64Array, y: Float64Array): Pick<Road, 'tangentX' | 'tangentY'> {
  const count = x.length;
  const tangentX = new Float64Array(count);
  const tangentY = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const alongX = x[(i + 1) % count] - x[(i + count - 1) % count];
    const alongY = y[(i + 1) % count] - y[(i + count - 1) % count];
    const length = hypot(alongX, alongY);
    tangentX[i] = alongX / length;
    tangentY[i] = alongY / length;
  }
  return { tangentX, tangentY };
}

export function layRoad(filePoints: CircuitPoint[]): Road {
  const points = waypointsOf(filePoints);
  const { x, y, at, lengthMetres } = sampleAndRound(points);
  const halfWidths = (side: 'left' | 'right'): Float64Array => {
    const given = points.map((point) => point[side]);
    return at.map((place) => {
      const i = Math.floor(place);
      return lerp(given[i], given[(i + 1) % given.length], place - i);
    });
  };
  return {
    lengthMetres,
    count: x.length,
    spacing: lengthMetres / x.length,
    x,
    y,
    ...tangents(x, y),
    curvature: curvatures(x, y, steps(x, y)),
    surface: Uint8Array.from(at, (place) => points[Math.floor(place)].surface),
    halfWidth: { left: halfWidths('left'), right: halfWidths('right') },
  };
}
