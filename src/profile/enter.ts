import { CAR_IDS, type Build, type CarId } from '../../components/cars';
import type { CompiledCircuit } from '../circuit/compile';
import { message, type Message } from '../formats/message';
import { drawRivals, formGrid, matchedTo } from '../race/field';
import { TRIAL_SEED, type Entrant, type RaceSetup } from '../race/setup';
import { eventLock } from './career/career';
import { CAREER_RIVALS, EVENTS } from './career/events';
import { conditionsOf, type Entry } from './entry';
import { playerEntrant } from './garage/garage';
import { nextRound, rotatedGrid, seriesRivals } from './career/grand-prix';
import type { Profile } from './profile';
import { toBeatIn } from './records/by-car';
import { recordAt } from './records/records';
import { asSeasonRace, seasonCar, seasonLoan, seasonLock } from './season/rules';
import { assistsOf } from './settings/settings';

/** Why a finish of this entry would not count for this profile, or null when it would. */
export function entryRefusal(profile: Profile, entry: Entry): Message | null {
  if (entry.kind === 'quick' || entry.kind === 'daily') return null;
  if (entry.kind === 'season') return seasonLock(profile, entry.event);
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

function rivalsOf(entry: Entry, seed: number, model: CarId): readonly Entrant[] {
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
    case 'season':
      return entry.session === 'race' ? entry.event.rivals : [];
    case 'daily':
      return [];
  }
}

function carFor(profile: Profile, entry: Entry): CarId {
  if (entry.kind === 'season') return seasonCar(profile, entry.event);
  return (entry.kind === 'career' && EVENTS[entry.event].car) || profile.selectedCar;
}

/** Any entry with a `loan` is raced in that very car, whatever the player owns. */
function entrantFor(profile: Profile, entry: Entry & { loan?: Build }): Entrant {
  const loan = entry.kind === 'season' ? seasonLoan(entry.event) : entry.loan;
  if (!loan) return playerEntrant(profile, carFor(profile, entry));
  const { model, engine, grip } = loan;
  return { ...playerEntrant(profile, model), upgrades: { engine, grip } };
}

/** `circuit` is the one that the entry's conditions name. */
export function setupFor(
  profile: Profile,
  entry: Entry,
  circuit: CompiledCircuit,
  seed: number,
): RaceSetup {
  const { kind, laps, weather } = conditionsOf(entry);
  const player = { ...entrantFor(profile, entry), assists: assistsOf(profile.settings) };
  const category = { model: player.model, weather };
  const recordSplits = toBeatIn(recordAt(profile, circuit.key), category).splits;
  const rivals = matchedTo(player.upgrades, rivalsOf(entry, seed, player.model));
  const playerSlot = entry.kind === 'quick' ? entry.slot : undefined;
  const grid = formGrid(circuit, player, rivals, { playerSlot, recordSplits });
  const cars = entry.kind === 'grand-prix' ? rotatedGrid(grid, entry.round) : grid;
  const setup = { circuit, kind, laps, seed: kind === 'race' ? seed : TRIAL_SEED, weather, cars };
  return entry.kind === 'season' ? asSeasonRace(profile, entry, setup) : setup;
}
