/** A value, or how it changes with the seconds since the start. */
export type Curve = number | ((seconds: number) => number);

export const TAU = 2 * Math.PI;

export const read = (curve: Curve, seconds: number): number =>
  typeof curve === 'number' ? curve : curve(seconds);

/** An envelope that rises in a straight line, and dies away by 63% in each `decaySeconds`. */
export const strike =
  (decaySeconds: number, attackSeconds = 0.002, peak = 1) =>
  (seconds: number): number =>
    peak * Math.min(1, seconds / attackSeconds) * Math.exp(-seconds / decaySeconds);

/** Starts at `from` and settles on `to`. */
export const glide =
  (from: number, to: number, lagSeconds: number) =>
  (seconds: number): number =>
    to + (from - to) * Math.exp(-seconds / lagSeconds);
