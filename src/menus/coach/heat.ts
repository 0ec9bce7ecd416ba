import type { Section } from '../../race/coach';

/** `slowest` marks the stretches that cost nearly as much as the worst. */
export type Heat = 'level' | 'slower' | 'slowest' | 'excused';

const SLOWER_SECONDS = 0.1;
const SLOWEST_SECONDS = 0.3;

export function heatOf({ drivingSeconds, excuses }: Section, all: readonly Section[]): Heat {
  if (drivingSeconds < SLOWER_SECONDS) return excuses.length > 0 ? 'excused' : 'level';
  const worst = Math.max(...all.map((it) => it.drivingSeconds));
  return drivingSeconds >= Math.max(SLOWEST_SECONDS, 0.7 * worst) ? 'slowest' : 'slower';
}
