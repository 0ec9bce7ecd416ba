import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { SIMULATION_VERSION } from '../../src/race/version';
import rough from '../scenarios/rough-race.json';
import { simulate } from '../support/races';

const field = (difficulty, ...cars) => ({
  laps: 1,
  cars: cars.map((car) => ({ driver: 'ai', difficulty, car })),
});

const RACES = {
  'proving-ground': rough,
  'scorpion-pass': field('ace', 'starter', 'muscle', 'prototype', 'tourer'),
  'frozen-lake': field('easy', 'sprinter', 'lightweight', 'starter'),
};

/** By version. A released version's line never changes: raise SIMULATION_VERSION, and add one. */
const HASHES = {
  2: ['3b9116a6', 'e65755cc', 'e1ace0a8'],
};

test('a race keeps its bits for as long as the simulation keeps its version', () => {
  const hashes = Object.entries(RACES).map(([id, race]) => simulate(compileBuiltIn(id), race).hash);
  expect(hashes).toEqual(HASHES[SIMULATION_VERSION]);
});
