import type { Build } from '../../../components/cars';
import type { Weather } from '../../../components/conditions';

/** One flying lap, the same for everybody. Plain JSON. */
export interface DailyEntry {
  kind: 'daily';
  /** `YYYY-MM-DD`, in UTC. */
  day: string;
  loan: Build;
  weather: Weather;
  /** Bronze, silver, gold, in seconds. Each is inclusive. */
  thresholds: readonly number[];
}

export const dailyCircuit = (day: string): string => `daily-${day}`;
