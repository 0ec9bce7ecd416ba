import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bridgesOf, read } from './read';
import * as routes from './routes';
import { furthestFrom } from './venues';

const { closed, gpx, jittered, laps, lengthError, moved, oval, walk } = routes;

/** Its southern straight's points are 10 m apart, from x = 0. */
const LAP = oval(600, 100, 10);
/** From x metres along the southern straight, `count` times round. */
const from = (x, count) => laps([...LAP.slice(x / 10), ...LAP.slice(0, x / 10)], count);
const way = (...corners) => walk(corners, 10);
const WAY_IN = way([250, -150], [270, -40], [350, 0]);

function expectLap(path, loop = LAP, strayMetres = 12) {
  const circuit = read(gpx(path));
  expect(lengthError(circuit, loop)).toBeLessThan(0.015);
  expect(furthestFrom(loop, circuit)).toBeLessThan(strayMetres);
  expect(bridgesOf(circuit)).toBe(0);
  return circuit;
}

test.each([
  ['crosses the way in', [...from(360, 0.94), ...way([260, 0], [330, -40], [300, -150])]],
  [
    'is short of the way in',
    [...from(360, 0.93), ...way([240, 0], [250, -8], [230, -60], [245, -150])],
  ],
  ['is past the way in', [...from(360, 1.02), ...way([400, 0], [460, -50], [260, -160])]],
  ['ends where the way in began', [...from(360, 0.94), ...way([260, 0], [350, -60], [250, -150])]],
])('one lap whose way back %s is kept without the paddock', (_, rest) => {
  expectLap(jittered([...WAY_IN, ...rest], 0.3));
});

test('a paddock that another part of the track passes does not cut the lap short', () => {
  const lap = way([0, 0], [500, 0], [500, 70], [40, 70], [40, 900], [-600, 900], [-600, 0], [0, 0]);
  const [out, back] = [way([60, 60], [60, 0]), way([20, 0], [40, 10], [40, 50])];
  expectLap([...out, ...lap.slice(7), ...back], lap, 25);
});

test('two turns round the paddock are not the lap', () => {
  const paddock = laps(moved(oval(60, 25, 5), 250, -150), 2);
  expectLap([...paddock, ...WAY_IN, ...from(360, 2.5)]);
});

test('a first lap that goes through the pits gives way to those that do not', () => {
  const pits = way([60, 0], [120, -30], [480, -30], [540, 0]);
  const first = [...LAP.slice(0, 6), ...pits, ...LAP.slice(55)];
  expectLap([...LAP.slice(100), ...first, ...laps(LAP, 3)], LAP, 5);
});

test('laps that drift apart are one lap', () => {
  const drifting = laps(LAP, 3).map(([x, y], i) => [
    x + (14 * i) / LAP.length,
    y + (18 * i) / LAP.length,
  ]);
  expectLap(drifting, LAP, 20);
});

test('a wander round a small loop is no flyover', () => {
  const knot = moved(oval(0, 18, 5).slice(1), 300);
  expectLap([...LAP.slice(0, 31), ...knot, ...LAP.slice(31)]);
});

/** Two blocks joined by a dual carriageway, whose roads are 18 m apart. */
const DUAL = way(
  [-150, -150],
  [0, 0],
  [600, 0],
  [750, -150],
  [900, 9],
  [750, 168],
  [600, 18],
  [0, 18],
  [-150, 168],
  [-300, 9],
  [-150, -150],
);

test('a road that drifts across its neighbour and back is moved apart from it', () => {
  const drifted = DUAL.map(([x, y]) => [x, y === 0 ? 25 * Math.sin((Math.PI * x) / 600) ** 4 : y]);
  const { repairs } = expectLap(drifted, DUAL, 20);
  expect(repairs).toContain('Moved the road apart in 1 place');
});

test('no drift turns a session beside a neighbouring road into a bridge', () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat(1e6)), fc.integer({ min: 11, max: 40 }), (seed, tenths) => {
      const circuit = read(gpx(jittered(laps(closed(DUAL).slice(2), tenths / 10), 6, seed, 0.995)));
      expect(bridgesOf(circuit)).toBe(0);
      expect(lengthError(circuit, DUAL)).toBeLessThan(0.03);
    }),
    { seed: 7, numRuns: 10 * Number(process.env.IMPORT_RUNS ?? 1), endOnFailure: true },
  );
});
