// Measures and filters for arrays that go once round the lap, so that the last entry meets the first.

import { hypot } from '../../systems/model/trig';

/** Metres from each point to the next. */
export function steps(x: Float64Array, y: Float64Array): Float64Array {
  const step = new Float64Array(x.length);
  for (let i = 0, last = x.length - 1; i < x.length; last = i++) {
    step[last] = hypot(x[i] - x[last], y[i] - y[last]);
  }
  return step;
}

/** 1/m, positive to the left: that of the circle through each point and its two neighbours. */
export function curvatures(x: Float64Array, y: Float64Array): Float64Array {
  const count = x.length;
  const curvature = new Float64Array(count);
  for (let i = 0, last = count - 1; i < count; last = i++) {
    const next = (i + 1) % count;
    const inX = x[i] - x[last];
    const inY = y[i] - y[last];
    const outX = x[next] - x[i];
    const outY = y[next] - y[i];
    const sides = hypot(inX, inY) * hypot(outX, outY) * hypot(inX + outX, inY + outY);
    curvature[i] = sides > 0 ? (2 * (inX * outY - inY * outX)) / sides : 0;
  }
  return curvature;
}
