export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from` and before it, 1 at `to` and past it. */
export const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

/** Moves `value` towards `target` by at most `step`, and lands on it exactly. */
export const approach = (value: number, target: number, step: number): number =>
  value < target ? Math.min(target, value + step) : Math.max(target, value - step);

/** The remainder in [0, period), for negative values too. */
export function wrap(value: number, period: number): number {
  if (value >= 0 && value < period) return value;
  const remainder = value - Math.floor(value / period) * period;
  return remainder >= 0 && remainder < period ? remainder : 0;
}
