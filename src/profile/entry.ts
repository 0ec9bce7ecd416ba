import type { Build } from '../../components/cars';
import type { Weather } from '../../components/conditions';
import type { Difficulty } from '../../components/rival';
import type { RaceKind } from '../race/setup';
import { EVENTS } from './career/events';
import { SERIES, type SeriesId } from './career/series';
import { dailyCircuit, type DailyEntry } from './daily/entry';
import { qualifyingWeather, type SeasonEntry } from './season/event';

export interface QuickEntry {
  kind: 'quick';
  race: RaceKind;
  circuit: string;
  /** Dry unless it is given. */
  weather?: Weather;
  /** The rest matter only to a Circuit Race. */
  laps: number;
  rivals: number;
  difficulty: Difficulty;
  /** The player's grid slot, from 1. Without one, or past the end of the field, it is the last. */
  slot?: number;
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

/** A challenge is raced in a friend's car. */
type MayBeLent = QuickEntry & { loan?: Build };

/** Something that can be raced. Plain JSON. */
export type Entry = MayBeLent | CareerEntry | RoundEntry | SeasonEntry | DailyEntry;

export interface Conditions {
  circuit: string;
  kind: RaceKind;
  laps: number;
  weather: Weather;
  /** Null without rivals. */
  difficulty: Difficulty | null;
}

const flyingLap = (circuit: string, weather: Weather): Conditions => ({
  circuit,
  kind: 'time-attack',
  laps: 1,
  weather,
  difficulty: null,
});

export function conditionsOf(entry: Entry): Conditions {
  switch (entry.kind) {
    case 'quick': {
      const { circuit, race, laps, rivals, difficulty, weather = 'dry' } = entry;
      if (race !== 'race') return { circuit, kind: race, laps: 1, weather, difficulty: null };
      return { circuit, kind: race, laps, weather, difficulty: rivals > 0 ? difficulty : null };
    }
    case 'career': {
      const { circuit, laps, field } = EVENTS[entry.event];
      const kind = laps === 1 && !field ? 'time-attack' : 'race';
      return { circuit, kind, laps, weather: 'dry', difficulty: field?.difficulty ?? null };
    }
    case 'grand-prix': {
      const { circuits, laps } = SERIES[entry.series];
      const { round, difficulty } = entry;
      return { circuit: circuits[round], kind: 'race', laps, weather: 'dry', difficulty };
    }
    case 'season': {
      const { circuit, laps, weather, difficulty } = entry.event;
      if (entry.session === 'race') return { circuit, kind: 'race', laps, weather, difficulty };
      return flyingLap(circuit, qualifyingWeather(entry.event));
    }
    case 'daily':
      return flyingLap(dailyCircuit(entry.day), entry.weather);
  }
}
