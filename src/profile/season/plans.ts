import type { CarId } from '../../../components/cars';
import type { Weather } from '../../../components/conditions';
import type { Difficulty } from '../../../components/rival';
import type { Format } from './event';

export type TierId = 'novice' | 'clubman' | 'pro' | 'elite' | 'legends';

/** A round's position is part of its permanent id. `car` is the one that it suits, or lends. */
type Round = readonly [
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
  /** Upgrade levels, of both kinds: the field's, and what a player would have by now. */
  fieldLevel: number;
  parLevel: number;
  rival: { name: string; paint: string; difficulty: Difficulty; level: number };
  /** For a win. The duel pays double. */
  credits: number;
  rounds: readonly Round[];
}

// prettier-ignore
export const TIER_PLANS: readonly TierPlan[] = [
  {
    id: 'novice', seed: 101, dearestCar: 'sprinter', difficulty: 'easy', fieldLevel: 0, parLevel: 0, credits: 160,
    rival: { name: 'Pip Arden', paint: '#c6ff3d', difficulty: 'easy', level: 0 },
    rounds: [
      ['race', 'proving-ground', 4, 'starter'],
      ['one-make', 'mirage-bowl', 3, 'muscle'],
      ['race', 'willow-park-reversed', 3, 'starter'],
      ['elimination', 'proving-ground-reversed', 5, 'starter'],
      ['race', 'frozen-lake', 3, 'sprinter'],
      ['charge', 'abbey-esses', 4, 'starter'],
      ['duel', 'neon-quarter', 3, 'starter'],
    ],
  },
  {
    id: 'clubman', seed: 202, dearestCar: 'tourer', difficulty: 'easy', fieldLevel: 1, parLevel: 1, credits: 280,
    rival: { name: 'Marta Solace', paint: '#ff5fd2', difficulty: 'easy', level: 1 },
    rounds: [
      ['race', 'dust-devil', 3, 'sprinter'],
      ['one-make', 'neon-quarter-reversed', 4, 'lightweight'],
      ['race', 'glacier-loop', 3, 'sprinter'],
      ['race', 'willow-park', 4, 'tourer', 'rain'],
      ['elimination', 'mirage-bowl-reversed', 5, 'tourer'],
      ['charge', 'harbour-lights', 4, 'tourer'],
      ['duel', 'scorpion-pass', 4, 'tourer'],
    ],
  },
  {
    id: 'pro', seed: 303, dearestCar: 'muscle', difficulty: 'normal', fieldLevel: 1, parLevel: 1, credits: 400,
    rival: { name: 'Kit Dunmore', paint: '#ff7a00', difficulty: 'normal', level: 2 },
    rounds: [
      ['race', 'midnight-flyover', 4, 'tourer', 'shower'],
      ['one-make', 'summit-stairs', 4, 'sprinter'],
      ['race', 'mirage-bowl', 6, 'muscle'],
      ['charge', 'frozen-lake-reversed', 4, 'sprinter'],
      ['elimination', 'neon-quarter', 5, 'tourer', 'rain'],
      ['race', 'abbey-esses-reversed', 5, 'tourer'],
      ['duel', 'harbour-lights-reversed', 4, 'tourer'],
    ],
  },
  {
    id: 'elite', seed: 404, dearestCar: 'lightweight', difficulty: 'hard', fieldLevel: 1, parLevel: 2, credits: 560,
    rival: { name: 'Ravi Castell', paint: '#00e0c6', difficulty: 'hard', level: 2 },
    rounds: [
      ['race', 'glacier-loop-reversed', 4, 'sprinter'],
      ['one-make', 'abbey-esses', 5, 'prototype'],
      ['race', 'harbour-lights', 5, 'tourer', 'rain'],
      ['elimination', 'willow-park', 5, 'lightweight'],
      ['charge', 'scorpion-pass-reversed', 6, 'lightweight'],
      ['race', 'dust-devil-reversed', 4, 'sprinter'],
      ['duel', 'midnight-flyover-reversed', 5, 'lightweight'],
    ],
  },
  {
    id: 'legends', seed: 505, dearestCar: 'prototype', difficulty: 'ace', fieldLevel: 1, parLevel: 3, credits: 750,
    rival: { name: 'Vesper Locke', paint: '#15171c', difficulty: 'ace', level: 2 },
    rounds: [
      ['race', 'summit-stairs-reversed', 5, 'sprinter'],
      ['one-make', 'scorpion-pass', 5, 'starter', 'rain'],
      ['elimination', 'neon-quarter-reversed', 5, 'lightweight'],
      ['race', 'abbey-esses', 6, 'prototype'],
      ['charge', 'mirage-bowl', 9, 'prototype'],
      ['race', 'harbour-lights-reversed', 6, 'lightweight', 'shower'],
      ['duel', 'midnight-flyover', 6, 'prototype'],
    ],
  },
];
