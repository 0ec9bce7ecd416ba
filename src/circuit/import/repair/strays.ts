import { message } from '../../../formats/message';
import { apart } from '../../spline';
import { median, stepsOf, type Repaired, type Route, type RoutePoint } from '../route';

const SAME_POINT_METRES = 0.001;
/** A leap is this many times both the usual step and the way that it interrupts. */
const LEAP_RATIO = 12;
const LEAST_LEAP_METRES = 100;
/** A receiver's first or last fix has only one neighbour to judge it by. */
const LEAST_END_LEAP_METRES = 2000;
const LONGEST_STRAY_RUN = 5;

export function dropRepeats(given: RoutePoint[]): Repaired {
  const points = given.filter((it, i) => i === 0 || apart(it, given[i - 1]) >= SAME_POINT_METRES);
  const dropped = given.length - points.length;
  return { points, notes: dropped > 0 ? [message('import.repeats', { count: dropped })] : [] };
}

/** Drops a few points in a row that leap far away and back, as a lost fix or a typing slip does. */
export function dropStrays(given: RoutePoint[], numbering: Route['numbering']): Repaired {
  const leap = Math.max(LEAST_LEAP_METRES, LEAP_RATIO * median(stepsOf(given)));
  const strays = new Set<RoutePoint>();
  const mark = (from: number, to: number): void =>
    given.slice(from, to).forEach((point) => strays.add(point));
  for (let i = 1; i < given.length; i++) {
    const out = apart(given[i - 1], given[i]);
    if (out < leap) continue;
    const returns = given
      .slice(i + 1, i + 1 + LONGEST_STRAY_RUN)
      .findIndex((point) => apart(given[i - 1], point) * LEAP_RATIO < out);
    if (returns >= 0) {
      // A long straight, a few points round a hairpin and the straight back are no leap.
      if (returns > 0 && out < LEAST_END_LEAP_METRES) continue;
      mark(i, (i += returns + 1));
    } else if (out > Math.max(LEAST_END_LEAP_METRES, LEAP_RATIO * leap)) {
      if (i <= LONGEST_STRAY_RUN && i < given.length / 4) mark(0, i);
      else if (given.length - i <= LONGEST_STRAY_RUN) mark(i, given.length);
    }
  }
  const [first] = strays;
  if (!first) return { points: given, notes: [] };
  const place = message('import.place', { numbering, origin: first.origin });
  return {
    points: given.filter((point) => !strays.has(point)),
    notes: [message('import.strays', { count: strays.size, place })],
  };
}
