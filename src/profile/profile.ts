import type { CarId, Upgrades } from '../../components/cars';
import type { Weather } from '../../components/conditions';
import type { Difficulty } from '../../components/rival';
import { MAX_CARS } from '../../components/store';
import { PLAYER_PAINT } from '../race/field';
import type { QuickEntry } from './entry';
import type { Medal } from './career/medals';
import type { SeriesId } from './career/series';
import { DEFAULT_SETTINGS, type Settings } from './settings/settings';

export const PROFILE_VERSION = 3;

/** Credits, counts and totals stop here. */
export const COUNT_CAP = 999_999_999;

export const saturatingSum = (a: number, b: number): number => Math.min(COUNT_CAP, a + b);

export interface OwnedCar {
  /** `#rrggbb`. */
  paint: string;
  /** Upgrade levels, from 0. */
  engine: number;
  grip: number;
}

/** A time, and how it was set. */
export interface Mark {
  seconds: number;
  /** Null where they are not known. */
  upgrades: Upgrades | null;
  assisted: boolean;
}

/** One car's records on one circuit, in one weather. */
export interface CarRecord {
  lap: Mark | null;
  /** Seconds into that lap at each gate; empty where they are not known. */
  splits: number[];
  /** By event and lap count, as `bestTimes`. */
  times: Record<string, Mark>;
}

/** A flying lap that came in a challenge. */
export interface FriendLap extends Mark {
  /** Empty where the link had none. */
  name: string;
  model: CarId;
  weather: Weather;
}

/** Its own times are the outright records: in the dry, in any car. */
export interface CircuitRecord {
  /** The circuit's name when it was last raced. */
  name: string | null;
  finishes: number;
  bestLapSeconds: number | null;
  /** Seconds into the best lap at each gate; empty where they are not known. */
  bestSplits: number[];
  /** Seconds, by event and lap count: `race:3`, `time-attack:1`. */
  bestTimes: Record<string, number>;
  /** By car and weather: `starter/rain`. */
  byCar: Record<string, CarRecord>;
}

interface EventRecord {
  medal: Medal;
  /** In the objective's own unit, from a finish within any time limit. Lower is better. */
  best: number | null;
}

export interface SeasonRecord {
  /** The best grid slot won in qualifying, and the best place in the race. Each is from 1. */
  slot: number | null;
  place: number | null;
  medal: Medal;
  /** Whether the tier's named rival has finished behind the player. */
  beatRival: boolean;
}

export interface DailyRecord {
  medal: Medal;
  /** Seconds. */
  best: number | null;
}

export interface SeriesRun {
  /** Draws the rivals, and tells this run from another of the same series. */
  seed: number;
  difficulty: Difficulty;
  /** Each finished round's drivers, winner first. The player is 0. */
  rounds: number[][];
}

export interface SeriesRecord {
  /** The run in progress, or the last one completed. */
  run: SeriesRun | null;
  /** Won in earlier runs. */
  trophies: Partial<Record<Difficulty, Medal>>;
}

export interface Totals {
  finishes: number;
  wins: number;
  podiums: number;
  cleanRaces: number;
  metres: number;
  seconds: number;
  creditsEarned: number;
}

/** A writer (one open page) numbers its changes from 1, and they are applied in that order. */
export interface ChangeId {
  writer: string;
  serial: number;
}

/** Everything that is saved about a player. It is never changed in place. */
export interface Profile {
  version: typeof PROFILE_VERSION;
  credits: number;
  selectedCar: CarId;
  cars: Partial<Record<CarId, OwnedCar>>;
  /** By circuit key. */
  records: Record<string, CircuitRecord>;
  /** By circuit key, then by car, weather and name, or time where there is no name. */
  friends: Record<string, Record<string, FriendLap>>;
  /** By career event id. */
  events: Record<number, EventRecord>;
  series: Partial<Record<SeriesId, SeriesRecord>>;
  /** By the id of an event of the season. */
  season: Record<string, SeasonRecord>;
  /** By day, as `YYYY-MM-DD`. */
  dailies: Record<string, DailyRecord>;
  /** The best figure towards each achievement, by its id, or 1 for each `ID.PART` collected. */
  feats: Record<string, number>;
  totals: Totals;
  /** What Quick race last showed. */
  quick: Required<QuickEntry>;
  settings: Settings;
  /** The last change applied from each recent writer, newest last. */
  applied: ChangeId[];
}

export const STOCK_CAR: OwnedCar = { paint: PLAYER_PAINT, engine: 0, grip: 0 };

export const NEW_PROFILE: Profile = {
  version: PROFILE_VERSION,
  credits: 0,
  selectedCar: 'starter',
  cars: { starter: STOCK_CAR },
  records: {},
  friends: {},
  events: {},
  series: {},
  season: {},
  dailies: {},
  feats: {},
  totals: {
    finishes: 0,
    wins: 0,
    podiums: 0,
    cleanRaces: 0,
    metres: 0,
    seconds: 0,
    creditsEarned: 0,
  },
  quick: {
    kind: 'quick',
    race: 'race',
    circuit: 'proving-ground',
    laps: 3,
    rivals: 7,
    difficulty: 'easy',
    weather: 'dry',
    slot: MAX_CARS,
  },
  settings: DEFAULT_SETTINGS,
  applied: [],
};
