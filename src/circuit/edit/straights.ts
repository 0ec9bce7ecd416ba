import { lerp } from '../../../systems/model/scalar';
import type { Stretch } from '../loop';
import { apart, type Point } from '../spline';
import { offPiece } from './trace';

const LEAST_STRAIGHT_METRES = 80;
/** Left between two straights, for the corner that joins them. */
const CORNER_METRES = 24;
/** A straight ends where the road has turned this far from it, in radians. */
const END_TURN = 0.1;

/**
 * The stretches of an even loop that keep within `tolerance` metres of a straight line, longest
 * first. No two of them touch.
 */
export function straightsOf(loop: readonly Point[], tolerance: number): Stretch[] {
  const total = loop.length;
  const at = (i: number): Point => loop[i % total];
  const step = apart(loop[0], loop[1]);
  const isStraight = (from: number, to: number): boolean => {
    const stride = Math.ceil((to - from) / 24);
    for (let i = from + 1; i < to; i += stride) {
      if (offPiece(at(i), at(from), at(to)) > tolerance) return false;
    }
    return true;
  };
  const withoutBentEnds = (from: number, to: number): Stretch => {
    const [a, b] = [at(from), at(to)];
    const isBent = (i: number): boolean => {
      const across = (at(i + 1).x - at(i).x) * (b.y - a.y) - (at(i + 1).y - at(i).y) * (b.x - a.x);
      return Math.abs(across) > END_TURN * step * apart(a, b);
    };
    while (from < to && isBent(from)) from++;
    while (to > from && isBent(to - 1)) to--;
    return { from: from % total, count: to - from + 1 };
  };
  const candidates: Stretch[] = [];
  for (let from = 0, to = 1; from < total; from++) {
    const reached = to;
    while (to + 1 - from < total / 2 && isStraight(from, to + 1)) to++;
    if (to > reached) candidates.push(withoutBentEnds(from, to));
  }
  const taken = new Uint8Array(total);
  const margin = Math.round(CORNER_METRES / step);
  return candidates
    .toSorted((a, b) => b.count - a.count)
    .filter(({ from, count }) => {
      // A wide arc also keeps near its chord for a while, but never for long beside the tolerance.
      if (count * step < Math.max(LEAST_STRAIGHT_METRES, 30 * tolerance)) return false;
      for (let k = 0; k < count; k++) if (taken[(from + k) % total]) return false;
      for (let k = -margin; k < count + margin; k++) taken[(from + k + total) % total] = 1;
      return true;
    });
}

/** Puts every place of each straight on its line. */
export function ruled<Place extends Point>(loop: readonly Place[], straights: Stretch[]): Place[] {
  const result = [...loop];
  for (const { from, count } of straights) {
    const [start, end] = [loop[from], loop[(from + count - 1) % loop.length]];
    for (let k = 1; k < count - 1; k++) {
      const [i, share] = [(from + k) % loop.length, k / (count - 1)];
      result[i] = { ...loop[i], x: lerp(start.x, end.x, share), y: lerp(start.y, end.y, share) };
    }
  }
  return result;
}
