import type { Weather } from '../../components/conditions';
import type { CircuitSummary } from '../circuit/summary';
import type { Units } from '../layout/format';
import { conditionsOf, type Entry } from '../profile/entry';
import { EVENTS } from '../profile/career/events';
import { SERIES } from '../profile/career/series';
import { say, t } from '../text';

export const UNIT_METRES: Readonly<Record<Units, number>> = { kmh: 1000, mph: 1609.344 };

export const formatCount = (count: number): string => t('unit.count', { count });

export function formatDistance(metres: number, units: Units): string {
  const length = metres / UNIT_METRES[units];
  return t(length < 100 ? 'unit.distance' : 'unit.longDistance', { length, units });
}

export function formatDuration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return t('unit.minutes', { minutes });
  return t('unit.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** What falls depends on the circuit. */
export const weatherName = (weather: Weather, circuit: CircuitSummary | undefined): string =>
  t('weather.name', { weather, theme: circuit?.theme ?? '' });

export function entryTitle(entry: Entry): string {
  if (entry.kind === 'daily') return t('page.daily');
  if (entry.kind === 'season') {
    const { name } = entry.event;
    return entry.session === 'race' ? say(name) : t('season.qualifyingTitle', { event: name });
  }
  if (entry.kind === 'career') return say(EVENTS[entry.event].name);
  if (entry.kind === 'quick') return t(`kind.${conditionsOf(entry).kind}`);
  return t('series.roundTitle', { series: SERIES[entry.series].name, round: entry.round + 1 });
}
