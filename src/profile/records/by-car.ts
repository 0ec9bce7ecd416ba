import { CAR_IDS, type CarId, type Upgrades } from '../../../components/cars';
import { WEATHERS, type Weather } from '../../../components/conditions';
import { beats } from '../../../systems/model/shown';
import type { CarRecord, CircuitRecord, Mark } from '../profile';
import type { RaceKind } from '../../race/setup';

/** What records are kept apart by. */
export interface Category {
  model: CarId;
  weather: Weather;
}

/** How a lap or a race was driven. */
export interface Outing extends Category {
  upgrades: Upgrades;
  assisted: boolean;
}

export const categoryKey = ({ model, weather }: Category): string => `${model}/${weather}`;

/** Cheapest car first, and dry before wet. */
export const CATEGORIES: readonly Category[] = CAR_IDS.flatMap((model) =>
  WEATHERS.map((weather) => ({ model, weather })),
);

const NONE: CarRecord = { lap: null, splits: [], times: {} };

export const recordIn = (record: CircuitRecord, category: Category): CarRecord =>
  record.byCar[categoryKey(category)] ?? NONE;

/** Whether it has more of either upgrade. */
export const exceeds = (used: Upgrades, { engine, grip }: Upgrades): boolean =>
  used.engine > engine || used.grip > grip;

/** The time to hold against a build's targets. Version 1.0 noted no upgrades, but lent no cars either. */
export const secondsWithin = (mark: Mark | null, build: Upgrades): number | null =>
  !mark || (mark.upgrades && exceeds(mark.upgrades, build)) ? null : mark.seconds;

export const bettered = (
  mark: Mark | null | undefined,
  seconds: number,
  { upgrades, assisted }: Omit<Mark, 'seconds'>,
): Mark => (mark && !beats(seconds, mark.seconds) ? mark : { seconds, upgrades, assisted });

/** The circuit's outright records that no car is known to have set, as version 1.0 left them. */
export function unclaimedIn(record: CircuitRecord): CarRecord {
  const claims = Object.values(record.byCar);
  const markOf = (seconds: number): Mark => ({ seconds, upgrades: null, assisted: false });
  const times = Object.entries(record.bestTimes)
    .filter(([format, seconds]) => claims.every((it) => it.times[format]?.seconds !== seconds))
    .map(([format, seconds]): [string, Mark] => [format, markOf(seconds)]);
  const seconds = record.bestLapSeconds;
  const open = seconds !== null && claims.every(({ lap }) => lap?.seconds !== seconds);
  return {
    lap: open ? markOf(seconds) : null,
    splits: open ? record.bestSplits : [],
    times: Object.fromEntries(times),
  };
}

/** What a car has to beat: its own records, and in the dry any that it may have set for all we know. */
export function toBeatIn(record: CircuitRecord, category: Category): CarRecord {
  const own = recordIn(record, category);
  if (category.weather !== 'dry') return own;
  const open = unclaimedIn(record);
  const { lap, splits } = open.lap && beats(open.lap.seconds, own.lap?.seconds) ? open : own;
  const times = { ...own.times };
  for (const [format, mark] of Object.entries(open.times)) {
    times[format] = bettered(times[format], mark.seconds, mark);
  }
  return { lap, splits, times };
}

/** A race's shower may leave whole laps dry, and those are no match for a lap that it falls on. */
export const setsLapRecords = (kind: RaceKind, weather: Outing['weather']): boolean =>
  kind !== 'race' || weather !== 'shower';
