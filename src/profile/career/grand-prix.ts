import type { Difficulty } from '../../../components/rival';
import { wrap } from '../../../systems/model/scalar';
import { drawRivals } from '../../race/field';
import type { CarSetup, Entrant } from '../../race/setup';
import type { RoundEntry } from '../entry';
import { playerEntrant } from '../garage/garage';
import { betterMedal, type Medal } from './medals';
import type { Profile, SeriesRecord, SeriesRun } from '../profile';
import { SERIES, SERIES_POINTS, type SeriesId } from './series';

const PLAYER = 0;
const UNTRIED: SeriesRecord = { run: null, trophies: {} };

export const runOf = (profile: Profile, id: SeriesId): SeriesRun | null =>
  profile.series[id]?.run ?? null;

const isComplete = (id: SeriesId, run: SeriesRun): boolean =>
  run.rounds.length === SERIES[id].circuits.length;

export const seriesRivals = (id: SeriesId, seed: number, difficulty: Difficulty): Entrant[] =>
  drawRivals(seed, SERIES_POINTS.length - 1, difficulty, SERIES[id].models);

/** Each round everyone moves up a row and the front row goes to the back, so all start alike. */
export const rotatedGrid = (cars: readonly CarSetup[], round: number): CarSetup[] =>
  cars.map((car) => ({ ...car, gridSlot: wrap(car.gridSlot - 1 - 2 * round, cars.length) + 1 }));

/** The round that is due, or null without a run in progress. */
export function nextRound(profile: Profile, series: SeriesId): RoundEntry | null {
  const run = runOf(profile, series);
  if (!run || isComplete(series, run)) return null;
  const { seed, difficulty } = run;
  return { kind: 'grand-prix', series, seed, difficulty, round: run.rounds.length };
}

interface Score {
  driver: number;
  points: number;
  /** In each round so far. */
  places: number[];
}

/** Leader first. A tie goes to more wins, then to the better place in the latest round. */
function scores({ rounds }: SeriesRun): Score[] {
  const wins = ({ places }: Score): number => places.filter((place) => place === 1).length;
  const latest = ({ places }: Score): number => places.at(-1) ?? 0;
  return SERIES_POINTS.map((_, driver) => {
    const places = rounds.map((order) => order.indexOf(driver) + 1);
    const points = places.reduce((sum, place) => sum + SERIES_POINTS[place - 1], 0);
    return { driver, places, points };
  }).sort((a, b) => b.points - a.points || wins(b) - wins(a) || latest(a) - latest(b));
}

type TableRow = Score & Pick<Entrant, 'name' | 'model' | 'paint'> & { isPlayer: boolean };

export function seriesTable(profile: Profile, id: SeriesId, run: SeriesRun): TableRow[] {
  const drivers = [playerEntrant(profile), ...seriesRivals(id, run.seed, run.difficulty)];
  return scores(run).map((score) => {
    const { name, model, paint } = drivers[score.driver];
    return { ...score, name, model, paint, isPlayer: score.driver === PLAYER };
  });
}

/** Gold, silver or bronze for the top three of a complete run. */
export function runTrophy(id: SeriesId, run: SeriesRun): Medal {
  if (!isComplete(id, run)) return 0;
  return Math.max(0, 3 - scores(run).findIndex(({ driver }) => driver === PLAYER)) as Medal;
}

/** The latest run's trophy is worked out afresh, since its last round may yet be refined. */
export function trophiesOf(profile: Profile, id: SeriesId): SeriesRecord['trophies'] {
  const { run, trophies } = profile.series[id] ?? UNTRIED;
  const won = run ? runTrophy(id, run) : 0;
  if (!run || !won) return trophies;
  return { ...trophies, [run.difficulty]: betterMedal(trophies[run.difficulty] ?? 0, won) };
}

const withRecord = (profile: Profile, id: SeriesId, record: SeriesRecord): Profile => ({
  ...profile,
  series: { ...profile.series, [id]: record },
});

/** Starts a run, or with null abandons one. Any trophy of the run before is kept. */
export const replaceRun = (profile: Profile, id: SeriesId, run: SeriesRun | null): Profile =>
  withRecord(profile, id, { run, trophies: trophiesOf(profile, id) });

export const isFinishingOrder = (order: readonly unknown[]): boolean =>
  order.length === SERIES_POINTS.length && SERIES_POINTS.every((_, i) => order.includes(i));

/**
 * Enters the round that is due. For a round already entered it only reorders the rivals: the
 * player's result stands.
 */
export function recordRound(profile: Profile, entry: RoundEntry, order: number[]): Profile {
  const { run, trophies } = profile.series[entry.series] ?? UNTRIED;
  if (run?.seed !== entry.seed || entry.round > run.rounds.length || !isFinishingOrder(order)) {
    return profile;
  }
  const standing = run.rounds.at(entry.round);
  if (standing && standing.indexOf(PLAYER) !== order.indexOf(PLAYER)) return profile;
  const rounds = [...run.rounds];
  rounds[entry.round] = order;
  return withRecord(profile, entry.series, { run: { ...run, rounds }, trophies });
}
