import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { parseScenario } from '../../src/race/scenario';
import { ScenarioRun } from '../../src/race/scenario-run';
import rough from '../scenarios/rough-race.json';
import { simulate } from '../support/races';

const circuit = compileBuiltIn('proving-ground');
const reference = simulate(circuit, rough);

test('the reference race has hits and a recovery', () => {
  expect(reference.cars[0].hits.length).toBeGreaterThan(0);
  expect(reference.cars[0].recoveries).toBe(1);
  expect(reference.raceSeconds).toBe(30);
});

test.each([30, 60, 120, 144, 59.94, 7])('a race is the same at %d fps', (fps) => {
  expect(simulate(circuit, { ...rough, fps })).toEqual(reference);
});

test('two races can run at once', () => {
  const runs = [rough, { ...rough, seed: 2 }, rough].map(
    (json) => new ScenarioRun(parseScenario(json), circuit),
  );
  while (!runs.every((run) => run.done)) runs.forEach((run, i) => run.advance(1 / (50 + 20 * i)));
  const [first, other, twin] = runs.map((run) => run.race.report().hash);
  expect([first, twin]).toEqual([reference.hash, reference.hash]);
  expect(other).not.toBe(reference.hash);
});

test('one changed command changes the hash', () => {
  const changed = structuredClone(rough);
  changed.cars[0].controls[1].steer += 0.01;
  expect(simulate(circuit, changed).hash).not.toBe(reference.hash);
});
