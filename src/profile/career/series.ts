import type { CarId } from '../../../components/cars';
import { message, type Message } from '../../formats/message';

export const SERIES_IDS = ['club', 'national', 'world'] as const;
export type SeriesId = (typeof SERIES_IDS)[number];

export interface Series {
  name: Message;
  /** One round on each, in order. */
  circuits: readonly string[];
  laps: number;
  /** What the rivals drive. */
  models: readonly CarId[];
}

export const SERIES: Readonly<Record<SeriesId, Series>> = {
  club: {
    name: message('series.club'),
    circuits: ['proving-ground', 'mirage-bowl', 'frozen-lake', 'neon-quarter'],
    laps: 2,
    models: ['starter', 'sprinter'],
  },
  national: {
    name: message('series.national'),
    circuits: ['willow-park', 'scorpion-pass', 'glacier-loop', 'harbour-lights'],
    laps: 3,
    models: ['tourer', 'muscle'],
  },
  world: {
    name: message('series.world'),
    circuits: ['abbey-esses', 'dust-devil', 'summit-stairs', 'midnight-flyover'],
    laps: 3,
    models: ['prototype', 'lightweight'],
  },
};

/** By finishing place. Its length is the size of the field. */
export const SERIES_POINTS = [10, 8, 6, 5, 4, 3, 2, 1] as const;
