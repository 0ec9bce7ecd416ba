// Measures and filters for arrays that go once round the lap, so that the last entry meets the first.

import { wrap } from '../../systems/model/scalar';
import { hypot } from '../../systems/model/trig';

// These run in the compiler's innermost loops, where a remainder costs several times as much.
export const after = (i: number, count: number): number => (i + 1 === count ? 0 : i + 1);
export const before = (i: number, count: number): number => (i === 0 ? count - 1 : i - 1);

/** Metres from each point to the next. */
export function steps(x: Float64Array, y: Float64Array): Float64Array {
  const step = new Float64Array(x.length);
  for (let i = 0, last = x.length - 1; i < x.length; last = i++) {
    step[last] = hypot(x[i] - x[last], y[i] - y[last]);
  }
  return step;
}

/** 1/m, positive to the left: that of the circle through each point and its two neighbours. */
export function curvatures(x: Float64Array, y: Float64Array, step: Float64Array): Float64Array {
  const count = x.length;
  const curvature = new Float64Array(count);
  for (let i = 0, last = count - 1; i < count; last = i++) {
    const next = after(i, count);
    const inX = x[i] - x[last];
    const inY = y[i] - y[last];
    const outX = x[next] - x[i];
    const outY = y[next] - y[i];
    const sides = step[last] * step[i] * hypot(inX + outX, inY + outY);
    curvature[i] = sides > 0 ? (2 * (inX * outY - inY * outX)) / sides : 0;
  }
  return curvature;
}

/** Lowers values, in place, until neighbours differ by at most `rise`. */
export function limitSlope(values: Float64Array, rise: number): Float64Array {
  const count = values.length;
  let lowest = 0;
  for (let i = 1; i < count; i++) if (values[i] < values[lowest]) lowest = i;
  for (let i = lowest, next = after(i, count); next !== lowest; i = next, next = after(i, count)) {
    if (values[next] > values[i] + rise) values[next] = values[i] + rise;
  }
  for (
    let i = lowest, last = before(i, count);
    last !== lowest;
    i = last, last = before(i, count)
  ) {
    if (values[last] > values[i] + rise) values[last] = values[i] + rise;
  }
  return values;
}

/** The mean of each value and the `reach` values either side of it. */
export function blurred(values: Float64Array, reach: number): Float64Array {
  const count = values.length;
  const means = new Float64Array(count);
  let sum = 0;
  for (let k = -reach; k <= reach; k++) sum += values[wrap(k, count)];
  const share = 1 / (2 * reach + 1);
  let leaving = wrap(-reach, count);
  let entering = wrap(reach + 1, count);
  for (let i = 0; i < count; i++) {
    means[i] = sum * share;
    sum += values[entering] - values[leaving];
    leaving = after(leaving, count);
    entering = after(entering, count);
  }
  return means;
}

/** Consecutive samples. `from` is within the lap, and the stretch may carry on past its end. */
export interface Stretch {
  from: number;
  count: number;
}

export const covers = (stretch: Stretch, sample: number, lapCount: number): boolean =>
  wrap(sample - stretch.from, lapCount) < stretch.count;

/** Every longest stretch of samples that pass the test. */
export function stretchesWhere(lapCount: number, test: (sample: number) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  for (let i = 0; i < lapCount; i++) {
    if (!test(i)) continue;
    const last = stretches.at(-1);
    if (last && last.from + last.count === i) last.count++;
    else stretches.push({ from: i, count: 1 });
  }
  const last = stretches[stretches.length - 1];
  if (stretches.length > 1 && stretches[0].from === 0 && last.from + last.count === lapCount) {
    last.count += stretches.splice(0, 1)[0].count;
  }
  return stretches;
}
