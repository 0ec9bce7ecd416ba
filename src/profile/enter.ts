import { CAR_IDS, type Build, type CarId } from '../../components/cars';
import type { CompiledCircuit } from '../circuit/compile';
import { message, type Message } from '../formats/message';
import { drawRivals, formGrid } from '../race/field';
import { TRIAL_SEED, type Entrant, type RaceSetup } from '../race/setup';
import { eventLock } from './career/career';
import { CAREER_RIVALS, EVENTS } from './career/events';
import { conditionsOf, type Entry } from './entry';
import { playerEntrant } from './garage/garage';
import { nextRound, seriesRivals } from './career/grand-prix';
import type { Profile } from './profile';

/** Why a finish of this entry would not count for this profile, or null when it would. */
export function entryRefusal(profile: Profile, entry: Entry): Message | null {
  if (entry.kind === 'quick') return null;
  if (entry.kind === 'career') return eventLock(profile, EVENTS[entry.event]);
  const due = nextRound(profile, entry.series);
  const isDue = due?.seed === entry.seed && due.round === entry.round;
  return isDue ? null : message('lock.roundRun');
}

/** The player's model and the one below it, so that a faster car still meets a race. */
function classOf(model: CarId): CarId[] {
  const rank = CAR_IDS.indexOf(model);
  return [model, CAR_IDS[Math.max(0, rank - 1)]];
}

function rivalsOf(entry: Entry, seed: number, model: CarId): Entrant[] {
  switch (entry.kind) {
    case 'quick':
      if (entry.race !== 'race') return [];
      return drawRivals(seed, entry.rivals, entry.difficulty, classOf(model));
    case 'career': {
      const { field } = EVENTS[entry.event];
      return field ? drawRivals(field.seed, CAREER_RIVALS, field.difficulty, field.models) : [];
    }
    case 'grand-prix':
      return seriesRivals(entry.series, entry.seed, entry.difficulty);
  }
}

const carFor = (profile: Profile, entry: Entry): CarId =>
  (entry.kind === 'career' && EVENTS[entry.event].car) || profile.selectedCar;

/** Any entry with a `loan` is raced in that very car, whatever the player owns. */
function entrantFor(profile: Profile, entry: Entry & { loan?: Build }): Entrant {
  if (!entry.loan) return playerEntrant(profile, carFor(profile, entry));
  const { model, engine, grip } = entry.loan;
  return { ...playerEntrant(profile, model), upgrades: { engine, grip } };
}

/** `circuit` is the one that the entry's conditions name. The player starts last. */
export function setupFor(
  profile: Profile,
  entry: Entry,
  circuit: CompiledCircuit,
  seed: number,
): RaceSetup {
  const { kind, laps } = conditionsOf(entry);
  const player = entrantFor(profile, entry);
  const recordSplits = profile.records[circuit.key]?.bestSplits;
  const cars = formGrid(circuit, player, rivalsOf(entry, seed, player.model), { recordSplits });
  return { circuit, kind, laps, seed: kind === 'race' ? seed : TRIAL_SEED, cars };
}
