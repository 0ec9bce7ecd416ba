import type { Rejection, Verdict } from '../../components/damage';
import type { Tuning } from '../../components/tuning';
import { clamp } from '../model/scalar';

// Beyond these the physics has gone wrong, so they are not tunable.
const MOST_IMPULSE = 1e7;
const LEAST_MASS_KG = 50;
const MOST_MASS_KG = 10_000;

/** One car's side of a contact, with all that the rule needs to know. */
export interface Impact {
  running: boolean;
  /** The first tick after GO, an interruption, an invalid state or a recovery. */
  firstTick: boolean;
  /** `other` is anything that is neither a barrier nor another chassis. */
  against: 'barrier' | 'chassis' | 'other';
  normalX: number;
  normalY: number;
  /** N·s. */
  impulse: number;
  massKg: number;
  /** The larger of the car's speed before the impact and its speed now. */
  speed: number;
  secondsSinceHit: number;
  damage: number;
}

/** False for NaN, as every comparison with it is. */
const within = (value: number, min: number, max: number): boolean => value >= min && value <= max;

type Condition = (impact: Impact, rules: Tuning['damage']) => boolean;

/** A hit counts only if all of these hold. The first that fails is the reason given. */
const CONDITIONS: readonly (readonly [Rejection, Condition])[] = [
  ['not-running', ({ running }) => running],
  ['first-tick', ({ firstTick }) => !firstTick],
  ['bodies', ({ against }) => against !== 'other'],
  ['normal', ({ normalX, normalY }) => Number.isFinite(normalX) && Number.isFinite(normalY)],
  ['impulse', ({ impulse }) => within(impulse, 0, MOST_IMPULSE)],
  ['mass', ({ massKg }) => within(massKg, LEAST_MASS_KG, MOST_MASS_KG)],
  ['speed', ({ speed }, rules) => within(speed, rules.minSpeed, rules.maxSpeed)],
  ['too-gentle', ({ impulse, massKg }, rules) => impulse / massKg >= rules.minDeltaV],
  ['cooldown', ({ secondsSinceHit }, rules) => secondsSinceHit >= rules.cooldown],
  ['cap', ({ damage }, rules) => damage >= 0 && damage < rules.cap],
];

export function judgeImpact(impact: Impact, rules: Tuning['damage']): Verdict {
  for (const [reason, holds] of CONDITIONS) {
    if (!holds(impact, rules)) return { counted: false, reason };
  }
  const severity = clamp(
    (impact.impulse / impact.massKg - rules.minDeltaV) / rules.deltaVRange,
    0,
    1,
  );
  const added = rules.leastHit + rules.extraHit * severity;
  return { counted: true, added: Math.min(added, rules.cap - impact.damage) };
}
