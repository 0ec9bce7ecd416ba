import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SURFACES, THEMES } from '../../components/circuit';
import { BadInput } from '../../src/formats/bad-input';
import { BUILT_IN_IDS, compileBuiltIn, summariseBuiltIn } from '../../src/circuit/built-in';
import { valueAt } from '../../systems/model/lap-position';
import { faultsOf } from './faults';

const circuits = BUILT_IN_IDS.map(compileBuiltIn);

test('every circuit file in the assets is built in', () => {
  const files = readdirSync(new URL('../../assets/circuits', import.meta.url));
  expect(files.toSorted()).toEqual(BUILT_IN_IDS.map((id) => `${id}.json`).toSorted());
});

test('the circuits cover every theme, both directions, bridges and loose surfaces', () => {
  for (const theme of THEMES) {
    expect(circuits.filter((circuit) => circuit.theme === theme).length).toBeGreaterThanOrEqual(3);
  }
  const turning = circuits.map(({ curvature }) => curvature.reduce((sum, k) => sum + k));
  expect(turning.filter((sum) => sum > 1).length).toBeGreaterThanOrEqual(3);
  expect(turning.filter((sum) => sum < -1).length).toBeGreaterThanOrEqual(3);
  expect(circuits.filter(({ bridges }) => bridges.length > 0).length).toBeGreaterThanOrEqual(2);
  const surfaces = new Set(
    circuits.flatMap(({ surface }) => Array.from(surface, (i) => SURFACES[i])),
  );
  expect(surfaces).toEqual(new Set(['asphalt', 'dirt', 'snow']));
});

test('Proving Ground comes first, with about 800 m and four gates', () => {
  const [{ id, lengthMetres, gates }] = circuits;
  expect([id, Math.round(lengthMetres / 100), gates.length]).toEqual(['proving-ground', 8, 4]);
});

test.each(circuits)('$name is sound, and twenty cars start it on a straight', (circuit) => {
  expect(faultsOf(circuit)).toEqual([]);
  expect(circuit.grid).toHaveLength(20);
  for (let distance = circuit.grid[19].raceDistance; distance < 100; distance++) {
    expect(Math.abs(valueAt(circuit, circuit.curvature, distance))).toBeLessThan(1e-3);
  }
  const { id, key, name, theme, lengthMetres } = circuit;
  expect(summariseBuiltIn(id)).toMatchObject({ id, key, name, theme, lengthMetres, maxCars: 20 });
});

test.each(['monaco', 'constructor', ''])('the id "%s" is refused with the list of ids', (id) => {
  expect(() => compileBuiltIn(id)).toThrow(BadInput);
  expect(() => compileBuiltIn(id)).toRefuse(/no circuit called .* proving-ground, mirage-bowl/);
});
