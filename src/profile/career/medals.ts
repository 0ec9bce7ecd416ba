import derived from '../../../assets/medals.json';
import { message, type Message } from '../../formats/message';
import type { PlayerResult } from '../../race/result';
import type { CareerEvent, Objective } from './events';

/** None, bronze, silver, gold. Trophies use the same scale. */
export type Medal = 0 | 1 | 2 | 3;

export const MEDAL_NAMES: readonly Message[] = [
  message('medal.none'),
  message('medal.bronze'),
  message('medal.silver'),
  message('medal.gold'),
];

interface Targets {
  /** Bronze, silver, gold, in the objective's unit. Each is inclusive. */
  thresholds: readonly number[];
  /** A slower finish wins nothing. Null where time is itself the objective. */
  limitSeconds: number | null;
}

type Performance = Pick<
  PlayerResult,
  'timeSeconds' | 'recoveries' | 'offRoadSeconds' | 'lapSeconds'
>;

/** What each objective judges. Lower is always better. */
export const MEASURES: Record<Objective, (result: Performance) => number> = {
  time: (result) => result.timeSeconds,
  endurance: (result) => result.timeSeconds,
  clean: (result) => result.recoveries,
  precision: (result) => result.offRoadSeconds,
  consistency: ({ lapSeconds }) =>
    lapSeconds.length > 0 ? Math.max(...lapSeconds) - Math.min(...lapSeconds) : 0,
};

/** Written by `npm run medals`. */
export const targetsOf = (event: CareerEvent): Targets => derived[event.id];

export const betterMedal = (a: Medal, b: Medal): Medal => (a > b ? a : b);

export interface Judgement {
  medal: Medal;
  value: number;
  inTime: boolean;
}

export function judge(event: CareerEvent, result: Performance): Judgement {
  const { thresholds, limitSeconds } = targetsOf(event);
  const value = MEASURES[event.objective](result);
  const inTime = result.timeSeconds <= (limitSeconds ?? Infinity);
  const met = thresholds.filter((threshold) => inTime && value <= threshold);
  return { medal: met.length as Medal, value, inTime };
}
