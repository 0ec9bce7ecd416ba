import type { Race } from '../../race/race';
import { classification, playerResult } from '../../race/result';
import type { Change } from '../save/change';
import type { Entry } from '../entry';
import type { Finish } from './finish';
import type { Venue } from '../records/records';

function venueOf({ setup }: Race): Venue {
  const { key, name, lengthMetres } = setup.circuit;
  return { key, name, lengthMetres };
}

const orderOf = (race: Race): number[] => classification(race).map(({ index }) => index);

/** Null until the player finishes. */
export function finishOf(race: Race, entry: Entry): Finish | null {
  const result = playerResult(race);
  return result && { entry, venue: venueOf(race), result, order: orderOf(race) };
}

/** What is left to save once the rivals are home, if anything. */
export const finalOrderOf = (race: Race, entry: Entry): Change | null =>
  entry.kind === 'grand-prix' ? { kind: 'classify', entry, order: orderOf(race) } : null;

/** Offers the lap that the player has just completed as the circuit's best. */
export function latestLapOf(race: Race): Change {
  const { lapSeconds, bestSplits } = race.world.checkpoint;
  return {
    kind: 'lap',
    venue: venueOf(race),
    seconds: lapSeconds[race.player].at(-1) ?? NaN,
    splits: [...bestSplits[race.player]],
  };
}
