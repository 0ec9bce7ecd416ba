import type { Circuit } from '../../../components/circuit';
import { beats } from '../../../systems/model/shown';
import type { Conditions } from '../entry';
import { saturatingSum, type CircuitRecord, type Profile } from '../profile';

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
};

export const recordAt = (profile: Profile, key: string): CircuitRecord =>
  profile.records[key] ?? NO_RECORD;

export const FORMAT_KEY = /^(race|time-attack):([1-9]\d{0,2})$/;

const formatKey = ({ kind, laps }: RaceFormat): string => `${kind}:${laps}`;

export const bestTimeIn = (record: CircuitRecord, format: RaceFormat): number | null =>
  record.bestTimes[formatKey(format)] ?? null;

/** Shortest first. */
export const bestTimesOf = (record: CircuitRecord): (RaceFormat & { seconds: number })[] =>
  Object.entries(record.bestTimes)
    .map(([key, seconds]) => {
      const [kind, laps] = key.split(':');
      return { kind: kind as RaceFormat['kind'], laps: Number(laps), seconds };
    })
    .sort((a, b) => a.laps - b.laps || a.seconds - b.seconds);

const withRecord = (profile: Profile, venue: Venue, change: Partial<CircuitRecord>): Profile => ({
  ...profile,
  records: {
    ...profile.records,
    [venue.key]: { ...recordAt(profile, venue.key), ...change, name: venue.name },
  },
});

/** Keeps a lap if it is the circuit's best. */
export function recordLap(
  profile: Profile,
  venue: Venue,
  seconds: number,
  splits: number[],
): Profile {
  const best = recordAt(profile, venue.key).bestLapSeconds;
  if (!isTime(seconds) || !beats(seconds, best)) return profile;
  const bestSplits = areSplitsOf(splits, seconds) ? splits : [];
  return withRecord(profile, venue, { bestLapSeconds: seconds, bestSplits });
}

/** Counts a finish, and keeps its time if it is the best over that format. */
export function recordTime(
  profile: Profile,
  venue: Venue,
  format: RaceFormat,
  seconds: number,
): Profile {
  const record = recordAt(profile, venue.key);
  const best = Math.min(bestTimeIn(record, format) ?? Infinity, seconds);
  return withRecord(profile, venue, {
    finishes: saturatingSum(record.finishes, 1),
    bestTimes: { ...record.bestTimes, [formatKey(format)]: best },
  });
}
