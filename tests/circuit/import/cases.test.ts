import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileCircuit } from '../../../src/circuit/compile';
import { simulate } from '../../support/races';
import { bridgesOf, read } from './read';
import { signedArea } from './routes';

const FOLDER = join(import.meta.dirname, 'fixtures');
const OVAL_METRES = 1828;
/** The drawing has no scale, and runs the other way. */
const OTHER_METRES = {
  'tenths-long.csv': 5485,
  'model-scale-widths.csv': 366,
  'outline.svg': 2217,
};

test.each(readdirSync(FOLDER))('%s gives its oval, and eight rivals finish a lap', (name) => {
  const circuit = read(readFileSync(join(FOLDER, name)));
  expect(circuit.lengthMetres / (OTHER_METRES[name] ?? OVAL_METRES)).toBeCloseTo(1, 2);
  expect(signedArea(circuit.line) > 0).toBe(name !== 'outline.svg');
  expect([bridgesOf(circuit), circuit.doubt]).toEqual([0, null]);
  const cars = Array(8).fill({ driver: 'ai' });
  const report = simulate(compileCircuit(circuit.file), { laps: 1, cars });
  expect(report.cars.filter(({ finished }) => finished)).toHaveLength(8);
});
