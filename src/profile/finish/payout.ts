import type { Difficulty } from '../../../components/rival';
import { ramp } from '../../../systems/model/scalar';
import { message, type Message } from '../../formats/message';
import type { PlayerResult } from '../../race/result';
import type { Conditions } from '../entry';

export interface PayoutLine {
  label: Message;
  /** Whole, and more than 0. */
  credits: number;
}

// Every rate is in credits per kilometre, so short races are no quicker way to earn.
const BASE_RATES = { race: 20, 'time-attack': 14, practice: 0 } as const;
const FULL_PACE_RATE = 14;
const CLEAN_RATE = 5;
const RATE_PER_RIVAL_BEATEN: Record<Difficulty, number> = {
  beginner: 0.5,
  easy: 1,
  normal: 2,
  hard: 3,
  ace: 4.5,
};

/** The pace bonus grows from nothing to its full rate between these average speeds, in m/s. */
const PACE_SPEEDS = [15, 40] as const;

/** A racing line is shorter than the centre line, but no shorter than this share of it. */
const SHORTEST_LINE = 0.88;

/** The race's length, unless the car was put out, or the road is so wide that it covered much less. */
export const paidMetres = (
  raceMetres: number,
  { drivenMetres, eliminated }: PlayerResult,
): number =>
  !eliminated && drivenMetres >= SHORTEST_LINE * raceMetres ? raceMetres : drivenMetres;

export function payout(
  { kind, difficulty }: Conditions,
  result: PlayerResult,
  metres: number,
): PayoutLine[] {
  const beaten = result.cars - result.place;
  const rates: [Message, number][] = [
    [message('payout.finish'), BASE_RATES[kind]],
    [message('payout.pace'), FULL_PACE_RATE * ramp(metres / result.timeSeconds, ...PACE_SPEEDS)],
    [message('payout.clean'), result.recoveries === 0 ? CLEAN_RATE : 0],
  ];
  if (difficulty) {
    const label = message('payout.beaten', { count: beaten, difficulty });
    rates.push([label, beaten * RATE_PER_RIVAL_BEATEN[difficulty]]);
  }
  return rates
    .map(([label, rate]) => ({ label, credits: Math.round((rate * metres) / 1000) }))
    .filter(({ credits }) => credits > 0);
}
