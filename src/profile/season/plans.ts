import type { CarId } from '../../../components/cars';
import type { Weather } from '../../../components/conditions';
import type { Difficulty } from '../../../components/rival';
import type { Format } from './event';

export type TierId = 'novice' | 'clubman' | 'pro' | 'elite' | 'legends';

/** A round's position is part of its permanent id. `car` is the one that it suits, or lends. */
export type Round = readonly [
  format: Format,
  circuit: string,
  laps: number,
  car: CarId,
  weather?: Weather,
];

export interface TierPlan {
  id: TierId;
  /** Draws the field. */
  seed: number;
  /** It and every cheaper model may enter. */
  dearestCar: CarId;
  difficulty: Difficulty;
  /** The field's in a charge or a one-make race, where a better car is little help or none. */
  softer: Difficulty;
  /** Upgrade levels, of both kinds: the field's below Hard, and what a player would have by now. */
  fieldLevel: number;
  parLevel: number;
  /** Each `character` is a late braker who seldom errs. */
  rival: { name: string; paint: string; difficulty: Difficulty; level: number; character: number };
  /** For a win. The duel pays double. */
  credits: number;
  rounds: readonly Round[];
}

// prettier-ignore
export const TIER_PLANS: readonly TierPlan[] = [
  {
    id: 'novice', seed: 101, dearestCar: 'sprinter', difficulty: 'easy', softer: 'beginner', fieldLevel: 0, parLevel: 0, credits: 160,
    rival: { name: 'Pip Arden', paint: '#c6ff3d', difficulty: 'easy', level: 0, character: 292 },
    rounds: [
      ['race', 'proving-ground', 5, 'starter'],
      ['one-make', 'mirage-bowl', 4, 'muscle'],
      ['race', 'willow-park-reversed', 4, 'starter'],
      ['elimination', 'proving-ground-reversed', 5, 'starter'],
      ['race', 'frozen-lake', 4, 'sprinter'],
      ['charge', 'abbey-esses', 4, 'starter'],
      ['duel', 'neon-quarter', 4, 'starter'],
    ],
  },
  {
    id: 'clubman', seed: 202, dearestCar: 'tourer', difficulty: 'easy', softer: 'easy', fieldLevel: 1, parLevel: 2, credits: 280,
    rival: { name: 'Marta Solace', paint: '#ff5fd2', difficulty: 'easy', level: 2, character: 1255 },
    rounds: [
      ['race', 'dust-devil', 4, 'sprinter'],
      ['one-make', 'neon-quarter-reversed', 5, 'lightweight'],
      ['race', 'north-star', 4, 'sprinter'],
      ['race', 'willow-park', 5, 'tourer', 'rain'],
      ['elimination', 'mirage-bowl-reversed', 6, 'tourer'],
      ['charge', 'harbour-lights', 5, 'tourer'],
      ['duel', 'grand-boulevard', 5, 'tourer'],
    ],
  },
  {
    id: 'pro', seed: 303, dearestCar: 'muscle', difficulty: 'normal', softer: 'normal', fieldLevel: 1, parLevel: 2, credits: 400,
    rival: { name: 'Kit Dunmore', paint: '#ff7a00', difficulty: 'normal', level: 2, character: 2171 },
    rounds: [
      ['race', 'needles-eye', 5, 'muscle'],
      ['one-make', 'summit-stairs', 4, 'sprinter'],
      ['race', 'midnight-flyover', 5, 'tourer', 'rain'],
      ['charge', 'frozen-lake-reversed', 6, 'sprinter'],
      ['elimination', 'neon-quarter', 7, 'tourer', 'rain'],
      ['race', 'mirage-bowl', 8, 'muscle'],
      ['duel', 'knot-garden', 4, 'muscle'],
    ],
  },
  {
    id: 'elite', seed: 404, dearestCar: 'lightweight', difficulty: 'hard', softer: 'normal', fieldLevel: 1, parLevel: 3, credits: 560,
    rival: { name: 'Ravi Castell', paint: '#00e0c6', difficulty: 'hard', level: 2, character: 2206 },
    rounds: [
      ['race', 'glacier-loop', 6, 'lightweight'],
      ['one-make', 'abbey-esses-reversed', 6, 'prototype'],
      ['race', 'needles-eye-reversed', 6, 'muscle'],
      ['elimination', 'willow-park', 7, 'lightweight'],
      ['charge', 'north-star-reversed', 5, 'sprinter'],
      ['race', 'harbour-lights-reversed', 6, 'lightweight', 'shower'],
      ['duel', 'midnight-flyover-reversed', 6, 'lightweight'],
    ],
  },
  {
    id: 'legends', seed: 505, dearestCar: 'prototype', difficulty: 'ace', softer: 'hard', fieldLevel: 2, parLevel: 3, credits: 750,
    rival: { name: 'Vesper Locke', paint: '#15171c', difficulty: 'ace', level: 2, character: 232 },
    rounds: [
      ['race', 'dust-devil-reversed', 7, 'sprinter'],
      ['one-make', 'scorpion-pass', 6, 'starter', 'rain'],
      ['elimination', 'harbour-lights', 7, 'lightweight'],
      ['race', 'grand-boulevard', 7, 'prototype'],
      ['charge', 'knot-garden-reversed', 7, 'prototype'],
      ['race', 'summit-stairs-reversed', 6, 'sprinter', 'rain'],
      ['duel', 'abbey-esses', 8, 'prototype'],
    ],
  },
];
