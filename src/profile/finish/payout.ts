import type { Difficulty } from '../../../components/rival';
import { ramp } from '../../../systems/model/scalar';
import type { PlayerResult } from '../../race/result';
import type { Conditions } from '../entry';

export interface PayoutLine {
  label: string;
  /** Whole, and more than 0. */
  credits: number;
}

// Every rate is in credits per kilometre, so short races are no quicker way to earn.
const BASE_RATES = { race: 20, 'time-attack': 14, practice: 0 } as const;
const FULL_PACE_RATE = 14;
const CLEAN_RATE = 5;
const RATE_PER_RIVAL_BEATEN: Record<Difficulty, number> = { easy: 1, normal: 2, hard: 3, ace: 4.5 };

/** The pace bonus grows from nothing to its full rate between these average speeds, in m/s. */
const PACE_SPEEDS = [15, 40] as const;

export function payout(
  { kind, difficulty }: Conditions,
  result: PlayerResult,
  metres: number,
): PayoutLine[] {
  const beaten = result.cars - result.place;
  const rates: [string, number][] = [
    ['Finish', BASE_RATES[kind]],
    ['Pace', FULL_PACE_RATE * ramp(metres / result.timeSeconds, ...PACE_SPEEDS)],
    ['Clean race', result.recoveries === 0 ? CLEAN_RATE : 0],
    [
      `${beaten} ${difficulty} ${beaten === 1 ? 'rival' : 'rivals'} beaten`,
      difficulty ? beaten * RATE_PER_RIVAL_BEATEN[difficulty] : 0,
    ],
  ];
  return rates
    .map(([label, rate]) => ({ label, credits: Math.round((rate * metres) / 1000) }))
    .filter(({ credits }) => credits > 0);
}
