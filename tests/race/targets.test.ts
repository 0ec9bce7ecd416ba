import { expect, test } from 'vitest';
import { setupFor } from '../../src/profile/enter';
import { NEW_PROFILE } from '../../src/profile/profile';
import { isFlying } from '../../src/race/ghost/ghost';
import { ghostAt, targetsFor } from '../../src/race/targets';
import { gradeOf, nextGrade } from '../../src/race/targets/grades';
import { stadium } from '../support/circuits';

const circuit = stadium({ straight: 200, radius: 40, width: 14 });
const STOCK = { model: 'starter', engine: 0, grip: 0 };
const targets = targetsFor(circuit, STOCK, 'dry');

test('any circuit has four targets, each quicker than the last, and a ghost that meets each', () => {
  const { bronze, silver, gold, ace } = targets.seconds;
  expect([ace < gold, gold < silver, silver < bronze]).toEqual([true, true, true]);
  expect(targets.ghost.lapSeconds).toBeCloseTo(ace, 2);
  expect(ghostAt(targets, 'silver').lapSeconds).toBe(silver);
  expect(isFlying(targets.ghost, circuit)).toBe(true);
});

test('targets follow the build and the weather, and are the same each time', () => {
  const aceIn = (build, weather) =>
    targetsFor(circuit, { ...STOCK, ...build }, weather).seconds.ace;
  expect(aceIn({ engine: 3, grip: 3 }, 'dry')).toBeLessThan(targets.seconds.ace);
  expect(aceIn({}, 'rain')).toBeGreaterThan(targets.seconds.ace);
  expect(aceIn({}, 'dry')).toBe(targets.seconds.ace);
});

test('a lap that reads the same as a target meets it, and the next one up is then chased', () => {
  const { seconds } = targets;
  const standing = (lap) => [gradeOf(seconds, lap), nextGrade(seconds, lap)];
  expect(standing(null)).toEqual([null, 'bronze']);
  expect(standing(seconds.silver + 0.001)).toEqual(['bronze', 'silver']);
  expect(standing(seconds.silver + 0.0004)).toEqual(['silver', 'gold']);
  expect(standing(seconds.ace)).toEqual(['ace', null]);
});

test('a lent car is raced as it is lent, by a player who does not own it', () => {
  const loan = { model: 'muscle', engine: 2, grip: 1 };
  const entry = { ...NEW_PROFILE.quick, race: 'time-attack', loan };
  const [car] = setupFor(NEW_PROFILE, entry, circuit, 5).cars;
  expect({ model: car.model, ...car.upgrades }).toEqual(loan);
});
