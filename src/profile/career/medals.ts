import derived from '../../../assets/medals.json';
import { asShown } from '../../../systems/model/shown';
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

/** What each objective judges, as it is shown. Lower is always better. */
export const MEASURES: Record<Objective, (result: Performance) => number> = {
  time: (result) => asShown(result.timeSeconds),
  endurance: (result) => asShown(result.timeSeconds),
  clean: (result) => result.recoveries,
  precision: (result) => asShown(result.offRoadSeconds, 'hundredths'),
  consistency: ({ lapSeconds }) =>
    lapSeconds.length > 0
      ? asShown(Math.max(...lapSeconds) - Math.min(...lapSeconds), 'hundredths')
      : 0,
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
  const inTime = asShown(result.timeSeconds) <= (limitSeconds ?? Infinity);
  const met = thresholds.filter((threshold) => inTime && value <= threshold);
  return { medal: met.length as Medal, value, inTime };
}
