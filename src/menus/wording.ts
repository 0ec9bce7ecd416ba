import { CARS } from '../../components/cars';
import type { Units } from '../layout/format';
import { conditionsOf, type Entry } from '../profile/entry';
import { EVENTS, type Build } from '../profile/career/events';
import { SERIES } from '../profile/career/series';
import type { RaceKind } from '../race/setup';

export const KIND_NAMES: Readonly<Record<RaceKind, string>> = {
  race: 'Circuit Race',
  'time-attack': 'Time Attack',
  practice: 'Practice',
};

const DISTANCES: Readonly<Record<Units, { metres: number; label: string }>> = {
  kmh: { metres: 1000, label: 'km' },
  mph: { metres: 1609.344, label: 'mi' },
};

/** `1,200`. `toLocaleString` would spend milliseconds of the first draw loading its data. */
export const formatCount = (count: number): string =>
  String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function formatDistance(metres: number, units: Units): string {
  const length = metres / DISTANCES[units].metres;
  const figure = length < 100 ? length.toFixed(2) : formatCount(Math.round(length));
  return `${figure} ${DISTANCES[units].label}`;
}

export function formatDuration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const buildName = ({ model, engine, grip }: Build): string =>
  `${engine + grip > 0 ? 'tuned ' : ''}${CARS[model].name}`;

export function entryTitle(entry: Entry): string {
  if (entry.kind === 'career') return EVENTS[entry.event].name;
  if (entry.kind === 'quick') return KIND_NAMES[conditionsOf(entry).kind];
  return `${SERIES[entry.series].name}, round ${entry.round + 1}`;
}
