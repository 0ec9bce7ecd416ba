import { TICK_SECONDS } from '../../components/clock';
import type { Weather } from '../../components/conditions';
import type { Tuning } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { mixSeed, randomAt } from './random';
import { lerp, ramp } from './scalar';

/** m/s. A race's length in time is reckoned at this average speed. */
const BRISK_SPEED = 32;
const SHOWER_SALT = 0x5a17;
/** The rain is at its heaviest when this share of the time to soak the road has gone. */
const DOWNPOUR_SHARE = 0.3;

/** Seconds since GO at which rain begins to fall, in a race of some metres. */
export function forecast(weather: Weather, seed: number, metres: number, tuning: Tuning): number {
  if (weather !== 'shower') return weather === 'rain' ? -Infinity : Infinity;
  const { earliest, latest } = tuning.weather;
  return (lerp(earliest, latest, randomAt(mixSeed(seed, SHOWER_SALT), 0)) * metres) / BRISK_SPEED;
}

export function updateWeather({ cars, clock, conditions, tuning }: RaceWorld): void {
  const seconds = clock.tick * TICK_SECONDS - conditions.rainFrom[cars[0]];
  if (seconds < 0 || conditions.wetness[cars[0]] === 1) return;
  const { soakSeconds } = tuning.weather;
  for (const car of cars) {
    conditions.rain[car] = ramp(seconds, 0, DOWNPOUR_SHARE * soakSeconds);
    conditions.wetness[car] = ramp(seconds, 0, soakSeconds);
  }
}
