import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { classification } from '../../../src/race/result';
import { runToEnd } from '../../../src/race/run';
import { updateStandings } from '../../../systems/progress/standings';
import { raceAtGo, tickFor } from '../../support/races';

const circuit = compileBuiltIn('proving-ground');
const PARKED = { driver: 'script' };
const RIVAL = { driver: 'ai' };

/** The places of cars whose checkpoint fields are as given. */
function placesOf(...cars) {
  const { world } = raceAtGo(
    circuit,
    cars.map(() => PARKED),
  );
  cars.forEach((fields, i) => {
    for (const [name, value] of Object.entries(fields)) world.checkpoint[name][i + 1] = value;
  });
  updateStandings(world);
  return world.cars.map((car) => world.checkpoint.place[car]);
}

test('finished cars lead, by time', () => {
  const racing = { completedLaps: 2, nextGate: 3, raceDistance: 9999 };
  expect(
    placesOf(racing, { finished: 1, timeSeconds: 81 }, { finished: 1, timeSeconds: 80 }),
  ).toEqual([3, 2, 1]);
});

test('times that read alike are a tie, which never takes a place from a car already home', () => {
  const home = (timeSeconds) => ({ finished: 1, timeSeconds });
  expect(placesOf(home(80.0042), home(80.0038))).toEqual([1, 2]);
  expect(placesOf(home(80.0046), home(80.0044))).toEqual([2, 1]);
  expect(placesOf(home(80.0084), home(80.0083))).toEqual([2, 1]);
});

test('credited gates count before distance', () => {
  expect(placesOf({ raceDistance: 150 }, { nextGate: 1, raceDistance: 100 })).toEqual([2, 1]);
  expect(placesOf({ raceDistance: -20 }, { raceDistance: 5 })).toEqual([2, 1]);
});

test('distance counts no further than the next gate, and a tie goes to the better grid slot', () => {
  expect(placesOf({ raceDistance: 500 }, { raceDistance: 600 })).toEqual([1, 2]);
  expect(placesOf({ raceDistance: 600, gridSlot: 2 }, { raceDistance: 500, gridSlot: 1 })).toEqual([
    2, 1,
  ]);
});

test("a rival still out at three times the winner's time is not finished", () => {
  const race = runToEnd(raceAtGo(circuit, [RIVAL, PARKED], { laps: 1 }));
  const { raceSeconds, cars } = race.report();
  expect(race.over).toBe(true);
  expect(raceSeconds).toBeCloseTo(3 * cars[0].timeSeconds, 1);
  expect(classification(race.world).map(({ status }) => status)).toEqual([
    'finished',
    'not-finished',
  ]);
});

test('the player is never timed out', () => {
  const race = raceAtGo(circuit, [PARKED, RIVAL], { laps: 1 });
  tickFor(race, 120);
  expect(race.over).toBe(false);
  expect(classification(race.world).map(({ status }) => status)).toEqual(['finished', 'racing']);
});
