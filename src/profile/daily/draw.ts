// A day must give the same race in every release, so these lists and seeds never change.

import type { CarId } from '../../../components/cars';
import { mixSeed, randomAt, shuffled } from '../../../systems/model/random';
import type { DailyEntry } from './entry';

const LENT: readonly CarId[] = [
  'starter',
  'sprinter',
  'tourer',
  'muscle',
  'lightweight',
  'prototype',
];
const RAINY_SHARE = 0.25;

/** A month deals the six cars in turn. It has no shower, whose timing would differ by driver. */
export function drawDaily(day: string): Pick<DailyEntry, 'loan' | 'weather'> {
  const [year, month, date] = day.split('-').map(Number);
  const seed = mixSeed(year, month);
  return {
    loan: { model: shuffled(LENT, seed)[date % LENT.length], engine: 0, grip: 0 },
    weather: randomAt(mixSeed(seed, date), 0) < RAINY_SHARE ? 'rain' : 'dry',
  };
}
