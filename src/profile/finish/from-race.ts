import type { LapEvent } from '../../../components/events';
import type { Race } from '../../race/race';
import { classification, resultOf } from '../../race/result';
import type { Change } from '../save/change';
import type { Entry } from '../entry';
import type { Finish } from './finish';
import type { Outing } from '../records/by-car';
import type { Venue } from '../records/records';

function venueOf({ setup }: Race): Venue {
  const { key, name, lengthMetres } = setup.circuit;
  return { key, name, lengthMetres };
}

export function outingOf({ setup, world }: Race, car: number): Outing {
  const { model, upgrades } = world.entrants[car];
  const assisted = world.assists.used[car] === 1;
  return { model, upgrades, weather: setup.weather ?? 'dry', assisted };
}

const orderOf = (race: Race): number[] => classification(race.world).map(({ index }) => index);

/** Null until the car finishes. */
export function finishOf(race: Race, car: number, entry: Entry): Finish | null {
  const result = resultOf(race.world, car);
  return (
    result && {
      entry,
      venue: venueOf(race),
      outing: outingOf(race, car),
      result,
      order: orderOf(race),
    }
  );
}

/** What is left to save once the rivals are home, if anything. */
export const finalOrderOf = (race: Race, entry: Entry): Change | null =>
  entry.kind === 'grand-prix' ? { kind: 'classify', entry, order: orderOf(race) } : null;

/** Offers a lap that a car has just completed as the circuit's best. */
export const lapChange = (race: Race, { car, seconds }: LapEvent): Change => ({
  kind: 'lap',
  venue: venueOf(race),
  outing: outingOf(race, car),
  seconds,
  splits: [...race.world.splits.best[car]],
});
