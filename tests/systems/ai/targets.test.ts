// A quick sample of what `npm run bench -- rivals cars` measures in full.

import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { assistedNewcomer, handsOff } from '../../bench/cars/assists';
import { sliding } from '../../bench/cars/sliding';
import { strongWeaves } from '../../bench/cars/snaking';
import { rainCost } from '../../bench/cars/weather';
import { barrierRiding, cornerCutting } from '../../bench/rivals/cheats';
import { aceFromLast, evenFields, fullGrids, mixedCars, newcomer } from '../../bench/rivals/fields';
import { pace } from '../../bench/rivals/pace';
import { parkedCar, passParkedCar } from '../../bench/rivals/parked-car';

test.each([
  ['an even field finishes whole and trades places, over a bridge', evenFields, 'scorpion-pass'],
  ['rivals can drive all six cars', mixedCars, 'neon-quarter'],
  ['twenty cars get through the first corner and finish', fullGrids, 'proving-ground'],
  ['difficulties are evenly spaced behind a near-ideal ace', pace, 'dust-devil'],
  ['an ace comes through an easy field from last', aceFromLast, 'willow-park'],
  ['a car parked on the line is missed, and holds nobody up', parkedCar, 'glacier-loop'],
  ['leaning on the barriers is slower than a normal rival', barrierRiding, 'proving-ground'],
  ['no cut across the run-off beats the racing line', cornerCutting, 'proving-ground'],
  ['a newcomer finishes whole, ahead of half an easy field', newcomer, 'proving-ground'],
  ['an ace that slides is quicker on loose ground', sliding, 'scorpion-pass'],
  ['snaking down the straights is slower than not', strongWeaves, 'frozen-lake'],
  ['rain costs every car 8 to 25% of a lap', rainCost, 'mirage-bowl'],
  ['both assists bring a car home unsteered, behind an easy rival', handsOff, 'willow-park'],
  ['automatic braking lets a newcomer beat beginners', assistedNewcomer, 'neon-quarter'],
])(
  '%s',
  (_rule, measure, id) => {
    const figures = measure({ circuits: [compileBuiltIn(id)], seeds: [3] });
    expect(figures).not.toHaveLength(0);
    expect(figures.filter(({ holds }) => !holds)).toEqual([]);
  },
  60_000,
);

test('a rival that is penned in behind a parked car on a narrow road is let out', () => {
  expect(passParkedCar(compileBuiltIn('needles-eye'), 5).lost).toBeLessThan(3);
});
