import { describe, expect, test } from 'vitest';
import { bridgesOf, read } from './read';
import * as routes from './routes';

const { blob, closed, csv, distance, figureOfEight, gpx, jittered, laps, lapLength } = routes;
const { walk, STREETS } = routes;

const LOOP = blob();
const BLOCKS = walk(closed(STREETS), 5).slice(0, -1);
const tightestRadius = ({ curvature }) => 1 / Math.max(...curvature.map(Math.abs));
const distanceTo = (line, point) => Math.min(...line.map((it) => distance(it, point)));
const standingAt = (point, count) => jittered(Array(count).fill(point), 4, 3, 0.8);

describe('a recording', () => {
  test.each([
    ['jitter', jittered(LOOP, 2), /Smoothed out about [12]\.\d m/],
    ['fixes closer together than their jitter', jittered(blob(3000), 2), /Smoothed/],
    ['a drifting error', jittered(laps(blob(700), 1.2), 2, 1, 0.95), /Smoothed/],
    ['three laps', jittered(laps(LOOP, 3), 1), /about 3 times, so one lap was kept/],
    ['an overshoot', laps(LOOP, 1.03), /Trimmed \d\d m beyond one lap/],
    ['a small gap', LOOP.slice(0, -8), /Closed a gap of 59 m/],
    ['a stop on the way', LOOP.toSpliced(99, 0, ...standingAt(LOOP[99], 60)), /Cut out/],
    [
      'a wait at each end',
      [...standingAt(LOOP[0], 50), ...LOOP, ...standingAt(LOOP[0], 50)],
      /Cut out/,
    ],
    ['a fix in another ocean', LOOP.toSpliced(50, 0, [4e6, -3e6]), /1 stray point .* point 51/],
    ['a wild first fix', [[9e4, 0], ...LOOP], /1 stray point .* point 1\./],
  ])('with %s gives the road that was driven', (_, path, repair) => {
    const circuit = read(gpx(path));
    expect(circuit.repairs).toMatch(repair);
    expect(Math.abs(circuit.lengthMetres / lapLength(LOOP) - 1)).toBeLessThan(0.01);
    // The road's own tightest bend has a radius of 44 m.
    expect(tightestRadius(circuit)).toBeGreaterThan(20);
  });

  const home = walk([[150, -300], STREETS[0]], 5);
  const back = walk(
    [
      [146, 0],
      [146, -300],
    ],
    5,
  );
  const deadEnd = walk(
    [
      [250, 0],
      [250, -200],
      [254, -200],
      [254, 0],
    ],
    5,
  );

  test.each([
    ['a dead end and back', BLOCKS.toSpliced(20, 2, ...deadEnd)],
    ['a way in', [...home, ...BLOCKS]],
    ['a way in and out along one road', [...home, ...BLOCKS, ...back]],
    ['a way in, three laps and a way out', [...home, ...laps(BLOCKS, 3), ...back]],
  ])('with %s keeps only the loop', (_, path) => {
    const { lengthMetres } = read(gpx(jittered(path, 1)));
    expect(Math.abs(lengthMetres / read(gpx(BLOCKS)).lengthMetres - 1)).toBeLessThan(0.015);
  });

  test('of a figure of eight keeps both loops, with a bridge between them', () => {
    const { file, lengthMetres } = read(gpx(jittered(laps(figureOfEight(), 2), 2)));
    expect(lengthMetres / lapLength(figureOfEight())).toBeCloseTo(1, 1.7);
    expect(bridgesOf({ file })).toBe(1);
  });

  test('that starts in a corner has its grid moved to a straight', () => {
    const { curvature, repairs } = read(gpx(closed([...STREETS.slice(1), STREETS[0]])));
    expect(repairs).toMatch(/Moved the finish line \d\d m/);
    expect(tightestRadius({ curvature: curvature.slice(-24) })).toBeGreaterThan(150);
  });
});

describe('sparse points', () => {
  const RECTANGLE = [
    [0, 0],
    [400, 0],
    [400, 200],
    [0, 200],
  ];

  test('in metres are all driven through, with straights that stay straight', () => {
    const circuit = read(csv(RECTANGLE));
    expect(circuit.line[0]).toEqual([0, 0]);
    for (const corner of RECTANGLE) expect(distanceTo(circuit.line, corner)).toBeLessThan(1.1);
    const straight = circuit.line.filter(([x, y]) => x > 30 && x < 370 && y < 100);
    expect(Math.max(...straight.map(([, y]) => Math.abs(y)))).toBeLessThan(0.05);
    expect(tightestRadius(circuit)).toBeGreaterThan(8);
  });

  test('on a map become rounded corners between true straights', () => {
    const circuit = read(gpx(closed(RECTANGLE)));
    const bent = circuit.curvature.filter((k) => Math.abs(k) > 1 / 2000).length;
    expect(bent / circuit.curvature.length).toBeLessThan(0.2);
    expect(tightestRadius(circuit)).toBeGreaterThan(8);
    expect(Math.abs(circuit.lengthMetres / 1200 - 1)).toBeLessThan(0.02);
  });

  test('round a long thin block keep the long sides straight too', () => {
    const { line } = read(
      csv([
        [0, 0],
        [0, 180],
        [32, 180],
        [32, 0],
      ]),
    );
    expect(Math.max(...line.map(([x]) => Math.abs(x - 16)))).toBeLessThan(21);
  });

  test('on slanting straights make no crossing where there is none', () => {
    const kite = [
      [150.30074225738645, 0],
      [0, 173.54491184465587],
      [-256.1321450769901, 0],
      [0, -192.19305402599275],
    ];
    expect(bridgesOf(read(csv(kite)))).toBe(0);
  });

  test('on a circle become that circle', () => {
    expect(tightestRadius(read(csv(blob(12, 300, []))))).toBeCloseTo(300, -1);
  });

  test('that zigzag on purpose are not taken for jitter', () => {
    const stairs = Array.from({ length: 30 }, (_, i) => [60 * Math.ceil(i / 2), 60 * (i >> 1)]);
    const { repairs, lengthMetres } = read(csv([...stairs, [900, 1000], [0, 1000]]));
    expect(repairs).not.toMatch(/jitter/);
    expect(lengthMetres).toBeGreaterThan(3800);
  });
});

test('a hairpin whose legs are 14 m apart is kept whole', () => {
  const bend = Array.from({ length: 7 }, (_, i) => [
    500 + 7 * Math.sin((i * Math.PI) / 6),
    7 - 7 * Math.cos((i * Math.PI) / 6),
  ]);
  const loop = [[250, 0], ...bend, [200, 14], [200, 150], [0, 150], [0, 0]];
  expect(distanceTo(read(csv(loop)).line, [507, 7])).toBeLessThan(1.1);
});

test.each([
  ['an open route', csv(LOOP.slice(0, 180)), /open: it ends at row 181, \d+ m from its start/],
  [
    'a straight line',
    gpx(
      walk(
        [
          [0, 0],
          [2000, 0],
        ],
        20,
      ),
    ),
    /open: it ends at point 101, 2.0 km/,
  ],
  [
    'a way out and back',
    gpx(
      walk(
        [
          [0, 0],
          [900, 0],
          [900, 3],
          [0, 3],
        ],
        9,
      ),
    ),
    /no infield/,
  ],
  ['a ride of 62 m', gpx(blob(20, 10, [])), /lap is 62 m long, and must be 100 m to 50 km/],
  ['a ride of 63 km', gpx(blob(400, 1e4, [])), /lap is 63 km long/],
  [
    'two loops joined by one road',
    csv([
      [0, 0],
      [-150, 150],
      [-300, 0],
      [-150, -150],
      [0, -1],
      [600, -1],
      [750, -150],
      [900, 0],
      [750, 150],
      [600, 0],
      [0, 0],
    ]),
    /on top of itself near row \d+/,
  ],
])('%s is refused with the cause', (_, content, cause) => {
  expect(() => read(content)).toRefuse(cause);
});
