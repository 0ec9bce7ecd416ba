import { lerp, wrap } from '../../../systems/model/scalar';
import { LIMITS } from '../file';
import { before, type Stretch } from '../loop';
import { apart, spanAt, splineThrough, type Point, type Span } from '../spline';
import { MOST_KNOTS, toCentimetre, type Knot } from './draft';
import { offPiece } from './trace';

/** A span's curve depends on the knots this far to either side of it. */
const REACH = 3;
const PIECES = 12;
/** Past this ratio of neighbouring chords the compiler sees a straight, and kinks what is not one. */
const MOST_CHORD_RATIO = 2.4;
const WIDTH_TOLERANCE_METRES = 1.5;
const LEAST_RADIUS_METRES = 12;

const pointOn = (curve: Span, t: number): Point => ({
  x: spanAt(curve, 'x', t),
  y: spanAt(curve, 'y', t),
});

interface Fitting {
  /** In even steps. */
  loop: readonly Knot[];
  tolerance: number;
  /** The places that are on a straight, and the step after them too. */
  isRuled: (place: number) => boolean;
}

/** A span can keep near the loop and still pinch at an end, which makes a corner of a bend. */
function isPinched(curve: Span): boolean {
  return [0, 0.2, 0.5, 0.8, 1].some((t) => {
    const [a, b, c] = [t - 0.01, t, t + 0.01].map((share) => pointOn(curve, share));
    const twiceArea = Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    return 2 * twiceArea * LEAST_RADIUS_METRES > apart(a, b) * apart(b, c) * apart(a, c);
  });
}

/** Whether the road from one chosen place to the next keeps to the loop. */
function holds({ loop, tolerance, isRuled }: Fitting, chosen: number[], span: number): boolean {
  const place = (k: number): number => chosen[wrap(span + k, chosen.length)];
  const steps = wrap(place(1) - place(0), loop.length);
  if (steps < 4) return true;
  const size = Math.min(chosen.length, 2 * REACH + 2);
  const around = Array.from(
    { length: size },
    (_, k) => loop[place(k - Math.min(REACH, size >> 1))],
  );
  const curve = splineThrough(around)[Math.min(REACH, size >> 1)];
  const chord = (k: number): number => apart(loop[place(k)], loop[place(k + 1)]);
  const dwarfs = (k: number): boolean => chord(0) > MOST_CHORD_RATIO * chord(k);
  if (!isRuled(place(0)) && (dwarfs(-1) || dwarfs(1))) return false;
  if (isPinched(curve)) return false;
  const drawn = Array.from({ length: PIECES + 1 }, (_, k) => pointOn(curve, k / PIECES));
  for (let k = 1; k < steps; k += Math.ceil(steps / PIECES)) {
    const wanted = loop[(place(0) + k) % loop.length];
    const width = lerp(loop[place(0)].width, loop[place(1)].width, k / steps);
    if (Math.abs(wanted.width - width) > WIDTH_TOLERANCE_METRES) return false;
    if (drawn.every((to, i) => i === 0 || offPiece(wanted, drawn[i - 1], to) > tolerance)) {
      return false;
    }
  }
  return true;
}

/** Halves every span that strays, until none does. */
function refine(fitting: Fitting, first: number[]): number[] {
  const total = fitting.loop.length;
  for (let chosen = first; ;) {
    const middles = chosen.flatMap((from, span, all) =>
      holds(fitting, all, span)
        ? []
        : (from + (wrap(all[(span + 1) % all.length] - from, total) >> 1)) % total,
    );
    if (middles.length === 0 || chosen.length + middles.length > MOST_KNOTS) return chosen;
    chosen = [...chosen, ...middles].sort((a, b) => a - b);
  }
}

/** Drops each place that is not needed, and tries one in place of each two. */
function prune(fitting: Fitting, all: number[], fixed: Set<number>): number[] {
  let chosen = all;
  const adopt = (at: number, count: number, ...instead: number[]): boolean => {
    const gone = chosen.slice(at, at + count);
    if (gone.length < count || gone.some((place) => fixed.has(place))) return false;
    const fewer = chosen.toSpliced(at, count, ...instead);
    const near = [-1, 0, -2, 1, -3, 2];
    if (fewer.length < LIMITS.points.min || !near.every((k) => holds(fitting, fewer, at + k))) {
      return false;
    }
    chosen = fewer;
    return true;
  };
  for (let i = chosen.length - 1; i >= 0; i--) adopt(i, 1);
  for (let i = chosen.length - 2; i >= 0; i--) adopt(i, 2, (chosen[i] + chosen[i + 1]) >> 1);
  return chosen;
}

/**
 * Few places on an even loop, whose road keeps within `tolerance` metres of it. They include its
 * first, each that is `kept`, and those that keep each straight and each change of surface exactly.
 */
export function fitPlaces(
  loop: readonly Knot[],
  tolerance: number,
  straights: Stretch[],
  kept: number[] = [],
): number[] {
  const total = loop.length;
  const onStraight = (place: number, { from, count }: Stretch): boolean =>
    wrap(place - from, total) < count - 1;
  const marks = [
    0,
    ...kept,
    ...loop.flatMap((it, i) => (it.surface === loop[before(i, total)].surface ? [] : i)),
  ].slice(0, MOST_KNOTS / 2);
  const ruling = straights.flatMap((straight) => {
    const { from, count } = straight;
    const hasMiddle = marks.some((place) => place !== from && onStraight(place, straight));
    return [0, count - 1, ...(hasMiddle ? [] : [count >> 1])].map((k) => (from + k) % total);
  });
  const fixed = new Set([...marks, ...ruling]);
  const isRuled = (place: number): boolean => straights.some((it) => onStraight(place, it));
  const quarters = [1, 2, 3].map((k) => Math.floor((k * total) / 4));
  const first = [...new Set([...fixed, ...quarters])].sort((a, b) => a - b);
  const fitting = { loop, tolerance, isRuled };
  return prune(fitting, refine(fitting, first), fixed);
}

export const knotAt = ({ x, y, width, surface }: Knot): Knot => ({
  x: toCentimetre(x),
  y: toCentimetre(y),
  width: Math.round(2 * width) / 2,
  surface,
});

export const fitKnots = (loop: readonly Knot[], tolerance: number, straights: Stretch[]): Knot[] =>
  fitPlaces(loop, tolerance, straights).map((place) => knotAt(loop[place]));
