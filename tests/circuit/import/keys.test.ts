// A circuit's key holds its records and its ghost, so a file must always give the key that it first did.

import { expect, test } from 'vitest';
import { read } from './read';
import * as routes from './routes';

const { blob, closed, csv, figureOfEight, geoJson, gpx, kml, oval, STREETS, walk } = routes;

const survey = (loop) =>
  csv(
    loop.map((point, i) => [...point, 5 + (i % 50) / 25, 6]),
    '# x_m,y_m,w_tr_right_m,w_tr_left_m',
  );
const CLOSE_ROADS = oval(500, 9, 5);
const FROM_CORNER = [...STREETS.slice(1), STREETS[0]];

test.each([
  ['a survey', survey(blob(600, 500)), 'cfe1fa79'],
  ['a survey that crosses itself', survey(figureOfEight()), '30a04c7a'],
  ['a survey of close roads', survey(CLOSE_ROADS), '35890a58'],
  ['a table with no widths', csv(blob()), '8fb97a50'],
  ['a line on a map', geoJson(closed(blob(90, 500))), 'e102d791'],
  ['a line that crosses itself', geoJson(closed(figureOfEight(120))), '5da544e3'],
  ['a line of close roads', geoJson(closed(CLOSE_ROADS)), '6d831bf0'],
  ['streets, from a corner', geoJson(closed(FROM_CORNER)), '7a3ae918'],
  ['a KML path', kml(closed(oval())), 'de46c72b'],
  ['a GPX track of one lap', gpx(walk(closed(STREETS), 10)), '1fab56a0'],
])('%s keeps the key that it had in version 1.0', (_, content, key) => {
  expect(read(content).key).toBe(key);
});
