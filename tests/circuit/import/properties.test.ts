import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../../src/formats/bad-input';
import { compileCircuit } from '../../../src/circuit/compile';
import { importCircuit } from '../../../src/circuit/import';
import { simulate } from '../../support/races';
import * as routes from './routes';
import { say } from '../../../src/text';

const { blob, bytesOf, closed, csv, geoJson, gpx, jittered, kml, laps, lapLength, walk } = routes;

/** IMPORT_RUNS=20 searches twenty times as far. */
const runs = (count) => ({
  seed: 7,
  numRuns: count * Number(process.env.IMPORT_RUNS ?? 1),
  endOnFailure: true,
});
const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1000 })).map((it) => min + ((max - min) * it) / 1000);

const flowing = fc
  .tuple(
    fc.integer({ min: 30, max: 200 }),
    between(60, 200),
    fc.array(fc.tuple(fc.integer({ min: 2, max: 5 }), between(0, 0.15), between(0, 6)), {
      maxLength: 3,
    }),
  )
  .map(([count, radius, waves]) => blob(count, radius, waves));

/** A few corners at uneven distances from the middle, joined by straights. */
const angular = fc
  .array(between(110, 220), { minLength: 4, maxLength: 9 })
  .map((radii) =>
    blob(radii.length, 1, []).map((direction, i) => direction.map((it) => it * radii[i])),
  );

const crossed = between(0.5, 0.9).map((scale) =>
  routes.figureOfEight(120).map((point) => point.map((it) => it * scale)),
);

const loops = fc
  .tuple(fc.oneof(flowing, angular, crossed), fc.boolean())
  .map(([loop, isClockwise]) => (isClockwise ? loop.toReversed() : loop));

const WRITERS = {
  metres: (loop) => csv(loop),
  widths: (loop) =>
    csv(
      loop.map((it, i) => [...it, 4 + Math.sin(i / 9), 6]),
      'x;y;right;left',
      ';',
    ),
  geoJson: (loop) => geoJson(closed(loop)),
  kml: (loop) => kml(closed(loop)),
  recording: (loop) => gpx(jittered(laps(walk(closed(loop), 8).slice(1), 2.3), 1.5)),
};
const formats = fc.constantFrom(...Object.keys(WRITERS));

function expectRivalToFinish(file) {
  const circuit = compileCircuit(file);
  const [rival] = simulate(circuit, { laps: 1, cars: [{ driver: 'ai' }] }).cars;
  expect(rival.finished).toBe(true);
  return circuit;
}

test('every valid loop imports at about its length, and a rival finishes it', () => {
  fc.assert(
    fc.property(loops, formats, (loop, format) => {
      const { file } = importCircuit(bytesOf(WRITERS[format](loop)), 'loop');
      const { lengthMetres } = expectRivalToFinish(file);
      // Few points on a curve are further round than the straight lines between them.
      const tolerance = loop.length < 10 ? 0.06 : 0.025;
      expect(Math.abs(lengthMetres / lapLength(loop) - 1)).toBeLessThan(tolerance);
    }),
    runs(12),
  );
});

const SCRAPS = [
  '',
  '-',
  ',',
  ';',
  '.',
  '\n',
  '"',
  '9',
  '000',
  'e9',
  'x',
  '<',
  ']',
  '&',
  '\0',
  'null',
];

/** Each takes the text, a place in it, a length and a scrap. */
const MANGLERS = [
  (text, at) => text.slice(0, at),
  (text, at) => text.slice(at),
  (text, at, length) => text.slice(0, at) + text.slice(at + length),
  (text, at, length) => text.slice(0, at + length) + text.slice(at),
  (text, at, _, scrap) => text.slice(0, at) + scrap + text.slice(at + 1),
  (text, at, _, scrap) => text.slice(0, at) + scrap + text.slice(at),
  (text, at, _, scrap) => text.replaceAll(text[at] ?? '1', scrap),
];

const mangling = fc.tuple(
  fc.nat(MANGLERS.length - 1),
  between(0, 1),
  fc.integer({ min: 1, max: 300 }),
  fc.constantFrom(...SCRAPS),
);

test('a mangled file gives a circuit that a rival finishes, or a one-line refusal', () => {
  const loop = blob(40, 70);
  const own = JSON.stringify(importCircuit(bytesOf(csv(loop)), 'loop').file);
  const files = [own, ...Object.values(WRITERS).map((write) => write(loop))];
  const outcomes = { raced: 0, refused: 0 };
  fc.assert(
    fc.property(
      fc.nat(files.length - 1),
      fc.array(mangling, { minLength: 1, maxLength: 3 }),
      (which, manglings) => {
        const text = manglings.reduce(
          (it, [kind, share, ...rest]) =>
            MANGLERS[kind](it, Math.floor(share * it.length), ...rest),
          files[which],
        );
        try {
          expectRivalToFinish(importCircuit(bytesOf(text), 'loop').file);
          outcomes.raced++;
        } catch (error) {
          if (!(error instanceof BadInput)) throw error;
          expect(say(error.fact)).toMatch(/^[A-Z].{10,250}$/);
          expect(say(error.fact)).not.toMatch(/undefined|NaN (m|km)|Infinity (m|km)|\[object/);
          outcomes.refused++;
        }
      },
    ),
    runs(60),
  );
  expect(Math.min(outcomes.raced, outcomes.refused)).toBeGreaterThan(1);
});
