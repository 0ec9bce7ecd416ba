/** Moves `value` towards `target` alike at any frame rate: by 63% in `lagSeconds`. */
export const ease = (value: number, target: number, seconds: number, lagSeconds: number): number =>
  // An invalid car's NaN would otherwise stay in the value for good.
  Number.isFinite(target) ? target + (value - target) * Math.exp(-seconds / lagSeconds) : value;
