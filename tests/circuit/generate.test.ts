import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SURFACES, THEMES } from '../../components/circuit';
import { compileById, fileById, summariseById } from '../../src/circuit/by-id';
import { parseCircuitFile } from '../../src/circuit/file';
import { gripOn, speedsAlong } from '../../src/circuit/line/pace';
import { fingerprint } from '../../systems/model/fingerprint';
import { valueAt } from '../../systems/model/lap-position';
import { faultsOf } from './faults';

const ids = Array.from({ length: 40 }, (_, i) => `random-${i + 1}`);
const circuits = ids.map(compileById);

// These are promises to players, whose links and records name the circuits. Never update them.
test('a seed or a day gives the same circuit in every release', () => {
  const keyOf = (id) => summariseById(id).key;
  expect(
    ['random-0', 'random-1', 'random-Monza', 'daily-2027-01-01', 'daily-2028-02-29'].map(keyOf),
  ).toEqual(['1d034615', '3f9b262e', '79643bcc', 'fe8ff7fd', 'c95a4c53']);
  const text = JSON.stringify(circuits.map(({ file }) => file));
  expect(fingerprint([Buffer.from(text)])).toEqual('bacb6659');
});

test('the generator reads nothing that is tuned: no car, no rival and no racing line of the game', () => {
  const folder = new URL('../../src/circuit/generate/', import.meta.url);
  const imports = readdirSync(folder).flatMap((name) =>
    [...readFileSync(new URL(name, folder), 'utf8').matchAll(/from '\.\.\/(?:\.\.\/)*(.*)'/g)].map(
      ([, path]) => path,
    ),
  );
  expect([...new Set(imports)].toSorted()).toEqual([
    'components/circuit',
    'file',
    'loop',
    'spline',
    'systems/model/random',
    'systems/model/scalar',
    'systems/model/trig',
  ]);
});

test('generated circuits come in every theme and both directions, some bridged and some loose', () => {
  expect(new Set(circuits.map(({ theme }) => theme))).toEqual(new Set(THEMES));
  const turning = circuits.map(({ curvature }) => curvature.reduce((sum, k) => sum + k));
  const isLoose = ({ surface }) => surface.some((index) => SURFACES[index] !== 'asphalt');
  const counts = [
    turning.filter((sum) => sum > 1).length,
    turning.filter((sum) => sum < -1).length,
    circuits.filter(({ bridges }) => bridges.length > 0).length,
    circuits.filter(isLoose).length,
  ];
  for (const count of counts) expect(count).toSatisfy((it) => it >= 4 && it <= 25);
  expect(new Set(circuits.map(({ key }) => key)).size).toBe(ids.length);
});

test.each(circuits)('$id is sound, and its main straight ends in hard braking', (circuit) => {
  expect(parseCircuitFile(circuit.file)).toEqual(circuit.file);
  expect(faultsOf(circuit)).toEqual([]);
  expect(1 / Math.max(...circuit.curvature.map(Math.abs))).toBeGreaterThan(13);
  for (let distance = -110; distance < 110; distance += 5) {
    expect(Math.abs(valueAt(circuit, circuit.curvature, distance))).toBeLessThan(1e-3);
  }
  const speeds = speedsAlong(circuit.lines.racing, gripOn(circuit.surface));
  const firstCorner = circuit.curvature.findIndex((bend) => Math.abs(bend) > 0.01);
  const run = speeds.subarray(0, firstCorner + 40);
  expect(Math.max(...run) - Math.min(...run)).toBeGreaterThan(15);
});

test.each([
  ['random-', /a seed is 1 to 40 letters and digits/],
  ['random-1.5', /a seed is/],
  [`random-${'9'.repeat(41)}`, /a seed is/],
  ['daily-2027-02-29', /a real date/],
  ['daily-2027-13-01', /a real date/],
  ['daily-2027-1-1', /a real date/],
  ['daily-2100-02-29-reversed', /a real date/],
  ['willow-park-reversed-reversed', /no circuit called/],
])('the id %s is refused with the reason', (id, reason) => {
  expect(() => fileById(id)).toRefuse(reason);
});
