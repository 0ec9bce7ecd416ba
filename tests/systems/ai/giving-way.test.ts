import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { Race } from '../../../src/race/race';
import { LEFT_LANE } from '../../../systems/ai/course';
import { lift } from '../../../systems/ai/giving-way';
import { lostBehindPair } from '../../bench/rivals/abreast';
import { play, rivalsRace } from '../../bench/rivals/races';

test.each([
  ['the pair strings out as one lifts', 'north-star', 5, 'normal'],
  ['it parts before the ace is close', 'neon-quarter', 3, 'easy'],
  ['the ace has to brake for the one that lifts', 'abbey-esses', 2, 'normal'],
  ['the first to be passed comes back in the corners', 'knot-garden', 3, 'normal'],
])('an ace loses under two seconds behind two abreast, though %s', (_, id, seed, level) => {
  expect(lostBehindPair(compileBuiltIn(id), seed, level)).toBeLessThan(2);
});

test('nobody gives way to an equal', () => {
  let yielding = 0;
  play(rivalsRace(compileBuiltIn('proving-ground'), { laps: 1 }), {
    each: ({ world }) => (yielding += Math.max(...world.rival.yieldSeconds)),
  });
  expect(yielding).toBe(0);
});

test.each([
  ['that is racing', { speed: 30 }, 0.65 * 30],
  ['that has spun', { speed: 2 }, Infinity],
  ['that has run off', { speed: 30, offRoad: 1 }, Infinity],
])('a rival that gives way lifts only for a car that is coming by: one %s', (_, state, pace) => {
  const { world } = new Race(rivalsRace(compileBuiltIn('proving-ground'), { cars: 2 }));
  const { chassis, rival } = world;
  const own = { yieldSeconds: 5, yieldTo: 2, yieldLane: LEFT_LANE, trafficSpeed: Infinity };
  for (const [field, value] of Object.entries(own)) rival[field][1] = value;
  const behind = { lapDistance: chassis.lapDistance[1] - 5, offset: -9 * LEFT_LANE, ...state };
  for (const [field, value] of Object.entries(behind)) chassis[field][2] = value;
  lift(world, 1);
  expect(rival.trafficSpeed[1]).toBe(pace);
});
