import { formatTime } from '../layout/format';
import type { Report } from '../race/report';
import type { Printed } from '../text/report';
import { formatTable } from './table';

const HEADING = [
  'Place',
  'Driver',
  'Grid',
  'Time',
  'Best lap',
  'Gates',
  'Passes',
  'Hits',
  'Damage',
  'Recoveries',
];

export function resultsTable(circuitName: string, report: Printed<Report>): string {
  const rows = report.cars
    .toSorted((a, b) => a.place - b.place)
    .map((car) =>
      [
        car.place,
        car.name,
        car.gridSlot,
        car.finished ? formatTime(car.timeSeconds) : 'not finished',
        formatTime(car.lapSeconds.length > 0 ? Math.min(...car.lapSeconds) : null),
        car.gates,
        car.passes,
        car.hits.length,
        `${(car.damage * 100).toFixed(1)}%`,
        car.recoveries,
      ].map(String),
    );
  const title = `${circuitName}: ${report.raceSeconds.toFixed(2)} s raced, hash ${report.hash}`;
  return [
    title,
    '',
    formatTable(HEADING, rows),
    ...(report.gateGap ? ['', report.gateGap] : []),
  ].join('\n');
}
