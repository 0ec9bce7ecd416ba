import { lists, numbers } from './store';

export class Damage {
  /** From 0 to the cap. */
  readonly amount = numbers();
  readonly hits = numbers();
  /** Race tick of the last counted hit. */
  readonly lastHitTick = numbers().fill(-Infinity);
  /** Each counted hit's race time, speed, impulse / mass, and the damage that it added. */
  readonly hitAt = lists();
  readonly hitSpeed = lists();
  readonly hitDeltaV = lists();
  readonly hitAdded = lists();
}

/** Why a contact added no damage, in the order in which the rule asks. */
export const REJECTIONS = [
  'not-running',
  'first-tick',
  'bodies',
  'normal',
  'impulse',
  'mass',
  'speed',
  'too-gentle',
  'cooldown',
  'cap',
] as const;

export type Rejection = (typeof REJECTIONS)[number];

export type Verdict = { counted: true; added: number } | { counted: false; reason: Rejection };
