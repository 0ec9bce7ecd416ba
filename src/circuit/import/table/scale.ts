// Telemetry seldom says what its x and y are in. Its speeds or distances tell.

import { apart } from '../../spline';
import { plainNumber } from '../numbers';
import { extentOf, type RoutePoint } from '../route';
import type { Layout } from './columns';
import { LENGTHS, unitAmong, wordsIn, type Units } from './headings';
import type { Row } from './rows';

interface Channel {
  heading: RegExp;
  units: Units;
  /** What it may be in, where the file does not say. */
  usual: number[];
}

const [KMH, MPH] = [1 / 3.6, 0.44704];

const TIME: Channel = {
  heading: /^(session |elapsed |lap )?(t|time|timestamp|time stamp|date|seconds)$/,
  units: [
    [/^(ms|millis(econds)?)$/, 0.001],
    [/^(s|secs?)$/, 1],
  ],
  usual: [1, 0.001],
};
const SPEED: Channel = {
  heading: /^(gps |ground |car )?(speed|velocity|v|vx)$/,
  units: [
    [/^(kmh|kph|km|h)$/, KMH],
    [/^mph$/, MPH],
    [/^(mps|ms|m|s)$/, 1],
  ],
  usual: [KMH, 1, MPH],
};
const DISTANCE: Channel = {
  heading: /^(lap |total )?(distance|dist)( travell?ed)?$/,
  units: LENGTHS,
  usual: [1, 1000],
};

/** Metres to a unit, the likeliest first. */
const SCALES = [1, 0.1, 0.01, 0.001, 0.3048, 1000];
/** Speeds and positions agree to this ratio. Only where metres are out of the question, to the other. */
const AGREEMENT = { close: 1.06, rough: 2 };
const FASTEST_AVERAGE_METRES_PER_SECOND = 130;
const EXTENT_METRES = { least: 30, most: 20_000 };

/** Seconds from a number, or from a clock's time such as pandas's "0 days 00:01:23.456". */
function numberIn(cell = ''): number {
  const clock = /(?:(\d{1,3}):)?(\d{1,3}):(\d\d(?:[.,]\d+)?)/.exec(cell.slice(0, 64));
  if (!clock) return plainNumber(cell) ?? NaN;
  const [, hours = '0', minutes, seconds] = clock;
  return 3600 * Number(hours) + 60 * Number(minutes) + (plainNumber(seconds) ?? NaN);
}

interface Readings {
  values: number[];
  units: number[];
}

function readingsOf(channel: Channel, { header, units }: Layout, rows: Row[]): Readings | null {
  const isUnit = (word: string): boolean => unitAmong([word], channel.units) !== null;
  for (const [index, cell] of header?.cells.entries() ?? []) {
    const words = wordsIn(cell);
    if (!channel.heading.test(words.filter((word) => !isUnit(word)).join(' '))) continue;
    const values = rows.map(({ cells }) => numberIn(cells[index]));
    if (!values.some((value) => value > 0)) continue;
    const unit = unitAmong([...words, ...wordsIn(units?.cells[index] ?? '')], channel.units);
    return { values, units: unit === null ? channel.usual : [unit] };
  }
  return null;
}

/** The sum of `measure` over the sum of the steps. A count that starts again each lap does no harm. */
function perUnitMoved(points: RoutePoint[], measure: (i: number) => number): number {
  let [measured, moved] = [0, 0];
  for (let i = 1; i < points.length; i++) {
    if (!(measure(i) >= 0)) continue;
    measured += measure(i);
    moved += apart(points[i - 1], points[i]);
  }
  return measured / moved;
}

const agree = (a: number, b: number, ratio: number): boolean => a / b < ratio && b / a < ratio;

/** The metres in one unit of x and y, or null where nothing in the table settles it. */
export function measureScale(layout: Layout, rows: Row[], points: RoutePoint[]): number | null {
  const [time, speed, distance] = [TIME, SPEED, DISTANCE].map((it) => readingsOf(it, layout, rows));
  const rise = ({ values }: Readings, i: number): number => values[i] - values[i - 1];
  const estimates: number[] = [];
  if (time && speed) {
    const mean = (i: number): number => (speed.values[i] + speed.values[i - 1]) / 2;
    const raw = perUnitMoved(points, (i) => rise(time, i) * mean(i));
    estimates.push(...time.units.flatMap((a) => speed.units.map((b) => raw * a * b)));
  }
  if (distance) {
    const raw = perUnitMoved(points, (i) => rise(distance, i));
    estimates.push(...distance.units.map((unit) => raw * unit));
  }
  const extent = extentOf(points);
  const possible = SCALES.filter(
    (scale) => scale * extent >= EXTENT_METRES.least && scale * extent <= EXTENT_METRES.most,
  );
  const close = possible.find((scale) => estimates.some((it) => agree(it, scale, AGREEMENT.close)));
  if (close || !time || !speed) return close ?? null;
  const pace = 1 / perUnitMoved(points, (i) => rise(time, i) * time.units[0]);
  if (!(pace > FASTEST_AVERAGE_METRES_PER_SECOND)) return null;
  return possible.find((scale) => agree(estimates[0], scale, AGREEMENT.rough)) ?? null;
}
