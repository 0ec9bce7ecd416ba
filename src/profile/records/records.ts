import type { CarId } from '../../../components/cars';
import type { Circuit } from '../../../components/circuit';
import { beats } from '../../../systems/model/shown';
import type { Conditions } from '../entry';
import {
  saturatingSum,
  type CarRecord,
  type CircuitRecord,
  type Mark,
  type Profile,
} from '../profile';
import { bettered, categoryKey, recordIn, unclaimedIn, type Category, type Outing } from './by-car';

/** As much of a circuit as a record needs. */
export type Venue = Pick<Circuit, 'key' | 'name' | 'lengthMetres'>;

type RaceFormat = Pick<Conditions, 'kind' | 'laps'>;

const SEVEN_DAYS_SECONDS = 7 * 24 * 60 * 60;

export const isTime = (seconds: unknown): seconds is number =>
  typeof seconds === 'number' && seconds > 0 && seconds <= SEVEN_DAYS_SECONDS;

/** Whether these can be the gate times of a lap of that length. */
export const areSplitsOf = (splits: readonly number[], lapSeconds: number | null): boolean =>
  splits.at(-1) === lapSeconds && splits.every((at, i) => at >= (i > 0 ? splits[i - 1] : 0));

const NO_RECORD: CircuitRecord = {
  name: null,
  finishes: 0,
  bestLapSeconds: null,
  bestSplits: [],
  bestTimes: {},
  byCar: {},
};

export const recordAt = (profile: Profile, key: string): CircuitRecord =>
  profile.records[key] ?? NO_RECORD;

export const FORMAT_KEY = /^(race|time-attack):([1-9]\d{0,2})$/;

const formatKey = ({ kind, laps }: RaceFormat): string => `${kind}:${laps}`;

export const bestTimeIn = (record: CarRecord, format: RaceFormat): Mark | null =>
  record.times[formatKey(format)] ?? null;

/** Shortest first. */
export const bestTimesOf = (record: CarRecord): (RaceFormat & Mark)[] =>
  Object.entries(record.times)
    .map(([key, mark]) => {
      const [kind, laps] = key.split(':');
      return { kind: kind as RaceFormat['kind'], laps: Number(laps), ...mark };
    })
    .sort((a, b) => a.laps - b.laps || a.seconds - b.seconds);

const withRecord = (profile: Profile, key: string, change: Partial<CircuitRecord>): Profile => ({
  ...profile,
  records: { ...profile.records, [key]: { ...recordAt(profile, key), ...change } },
});

const byCarWith = (
  record: CircuitRecord,
  category: Category,
  change: Partial<CarRecord>,
): CircuitRecord['byCar'] => ({
  ...record.byCar,
  [categoryKey(category)]: { ...recordIn(record, category), ...change },
});

/** Keeps a lap if it is the best of its car in its weather. */
export function recordLap(
  profile: Profile,
  { key, name }: Venue,
  outing: Outing,
  seconds: number,
  given: number[],
): Profile {
  const record = recordAt(profile, key);
  if (!isTime(seconds) || !beats(seconds, recordIn(record, outing).lap?.seconds)) return profile;
  const splits = areSplitsOf(given, seconds) ? given : [];
  const outright = outing.weather === 'dry' && beats(seconds, record.bestLapSeconds);
  return withRecord(profile, key, {
    name,
    byCar: byCarWith(record, outing, { lap: bettered(null, seconds, outing), splits }),
    ...(outright && { bestLapSeconds: seconds, bestSplits: splits }),
  });
}

/** Counts a finish, and keeps its time if it is the best of its car and weather over that format. */
export function recordTime(
  profile: Profile,
  { key, name }: Venue,
  outing: Outing,
  format: RaceFormat,
  seconds: number,
): Profile {
  const record = recordAt(profile, key);
  const { times } = recordIn(record, outing);
  const event = formatKey(format);
  const outright = outing.weather === 'dry' && beats(seconds, record.bestTimes[event]);
  return withRecord(profile, key, {
    name,
    finishes: saturatingSum(record.finishes, 1),
    byCar: byCarWith(record, outing, {
      times: { ...times, [event]: bettered(times[event], seconds, outing) },
    }),
    ...(outright && { bestTimes: { ...record.bestTimes, [event]: seconds } }),
  });
}

/** Gives a lap record without a car to the one that its ghost shows, with any one-lap time that it set. */
export function claimLap(profile: Profile, key: string, seconds: number, model: CarId): Profile {
  const record = recordAt(profile, key);
  const category: Category = { model, weather: 'dry' };
  const { lap, splits, times } = unclaimedIn(record);
  if (lap?.seconds !== seconds) return profile;
  const alike = Object.entries(times).filter(([, mark]) => mark.seconds === seconds);
  const claimed = { ...recordIn(record, category).times, ...Object.fromEntries(alike) };
  const byCar = byCarWith(record, category, { lap, splits, times: claimed });
  return withRecord(profile, key, { byCar });
}
