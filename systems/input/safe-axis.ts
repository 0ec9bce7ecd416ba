import { clamp } from '../model/scalar';

/** Clamps an axis to the range from `min` to 1. A value that is not finite is 0. */
export const safeAxis = (value: number, min: number): number =>
  Number.isFinite(value) ? clamp(value, min, 1) : 0;
