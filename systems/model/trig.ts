// Math.sin and its kin give different last bits in different JavaScript engines, which is enough to
// move a car by metres in a long race. These use only + - * / and sqrt, which IEEE 754 fixes.

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;
const SMALL_RATIO = 0.2;

/** The same direction, from -π to π. */
export const wrapAngle = (angle: number): number =>
  Math.abs(angle) < Math.PI ? angle : angle - Math.round(angle / TAU) * TAU;

export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Taylor series, good to 1e-13 within a quarter turn of 0. */
function sinSeries(x: number): number {
  const s = x * x;
  const tail = 1 / 6227020800 - s * (1 / 1307674368000 - s * (1 / 355687428096000));
  const middle = 1 / 5040 - s * (1 / 362880 - s * (1 / 39916800 - s * tail));
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * middle)));
}

export function sin(angle: number): number {
  const x = wrapAngle(angle);
  return sinSeries(x > HALF_PI ? Math.PI - x : x < -HALF_PI ? -Math.PI - x : x);
}

export function cos(angle: number): number {
  const x = Math.abs(wrapAngle(angle));
  // Through the half angle, small turns keep their length exactly, so bodies do not creep in size.
  if (x < 1) {
    const half = sinSeries(x / 2);
    return 1 - 2 * half * half;
  }
  return sinSeries(HALF_PI - x);
}

/** Taylor series, good to 1e-13 for a ratio up to SMALL_RATIO. */
function atanSeries(x: number): number {
  const s = x * x;
  const tail = 1 / 9 - s * (1 / 11 - s * (1 / 13 - s * (1 / 15)));
  return x * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * tail))));
}

/** The tangent of half the angle. */
const halve = (ratio: number): number => ratio / (1 + Math.sqrt(1 + ratio * ratio));

/** For a ratio from 0 to 1, which is small once its angle has been halved twice. */
const atanUnit = (ratio: number): number =>
  ratio < SMALL_RATIO ? atanSeries(ratio) : 4 * atanSeries(halve(halve(ratio)));

export function atan2(y: number, x: number): number {
  const across = Math.abs(y);
  const along = Math.abs(x);
  if (across === 0 && along === 0) return 0;
  const acute = across > along ? HALF_PI - atanUnit(along / across) : atanUnit(across / along);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
