import { TICK_SECONDS } from '../../components/clock';
import type { Weather } from '../../components/conditions';
import type { RaceWorld } from '../../components/world';
import { mixSeed, randomAt } from './random';
import { lerp, ramp } from './scalar';

/** A shower begins between these shares of a race that is run at a brisk average speed, in m/s. */
const SHOWER_SHARES = [0.2, 0.5];
const BRISK_SPEED = 32;
const SHOWER_SALT = 0x5a17;
/** The rain is at its heaviest when this share of the time to soak the road has gone. */
const DOWNPOUR_SHARE = 0.3;

/** Seconds since GO at which rain begins to fall, in a race of some metres. */
export function forecast(weather: Weather, seed: number, metres: number): number {
  if (weather !== 'shower') return weather === 'rain' ? -Infinity : Infinity;
  const [earliest, latest] = SHOWER_SHARES;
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
