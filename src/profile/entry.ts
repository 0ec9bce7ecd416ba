import { CAR_IDS, type CarId } from '../../components/cars';
import type { Difficulty } from '../../components/rival';
import type { CompiledCircuit } from '../circuit/compile';
import { drawRivals, formGrid } from '../race/field';
import type { Entrant, RaceKind, RaceSetup } from '../race/setup';
import { eventLock } from './career/career';
import { CAREER_RIVALS, EVENTS } from './career/events';
import { playerEntrant } from './garage/garage';
import { nextRound, seriesRivals } from './career/grand-prix';
import type { Profile } from './profile';
import { SERIES, type SeriesId } from './career/series';

export interface QuickEntry {
  kind: 'quick';
  race: RaceKind;
  circuit: string;
  /** These three matter only to a Circuit Race. */
  laps: number;
  rivals: number;
  difficulty: Difficulty;
}

interface CareerEntry {
  kind: 'career';
  event: number;
}

export interface RoundEntry {
  kind: 'grand-prix';
  series: SeriesId;
  /** The run's own. */
  seed: number;
  difficulty: Difficulty;
  /** From 0. */
  round: number;
}

/** Something that can be raced. Plain JSON. */
export type Entry = QuickEntry | CareerEntry | RoundEntry;

export interface Conditions {
  circuit: string;
  kind: RaceKind;
  laps: number;
  /** Null without rivals. */
  difficulty: Difficulty | null;
}

export function conditionsOf(entry: Entry): Conditions {
  switch (entry.kind) {
    case 'quick': {
      const { circuit, race, laps, rivals, difficulty } = entry;
      if (race !== 'race') return { circuit, kind: race, laps: 1, difficulty: null };
      return { circuit, kind: race, laps, difficulty: rivals > 0 ? difficulty : null };
    }
    case 'career': {
      const { circuit, laps, field } = EVENTS[entry.event];
      const kind = laps === 1 && !field ? 'time-attack' : 'race';
      return { circuit, kind, laps, difficulty: field?.difficulty ?? null };
    }
    case 'grand-prix': {
      const { circuits, laps } = SERIES[entry.series];
      return { circuit: circuits[entry.round], kind: 'race', laps, difficulty: entry.difficulty };
    }
  }
}

/** Why a finish of this entry would not count for this profile, or null when it would. */
export function entryRefusal(profile: Profile, entry: Entry): string | null {
  if (entry.kind === 'quick') return null;
  if (entry.kind === 'career') return eventLock(profile, EVENTS[entry.event]);
  const due = nextRound(profile, entry.series);
  const isDue = due?.seed === entry.seed && due.round === entry.round;
  return isDue ? null : 'This round has been run, and its result stands.';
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

/** `circuit` is the one that the entry's conditions name. The player starts last. */
export function setupFor(
  profile: Profile,
  entry: Entry,
  circuit: CompiledCircuit,
  seed: number,
): RaceSetup {
  const { kind, laps } = conditionsOf(entry);
  const player = playerEntrant(profile, carFor(profile, entry));
  const cars = formGrid(circuit, player, rivalsOf(entry, seed, player.model));
  const splits = profile.records[circuit.key]?.bestSplits;
  const record = splits?.length === circuit.gates.length ? { recordSplits: splits } : {};
  return { circuit, kind, laps, seed, cars, ...record };
}
