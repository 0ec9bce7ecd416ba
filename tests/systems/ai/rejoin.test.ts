import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { poseAt } from '../../../systems/model/lap-position';
import { play, rivalsRace } from '../../bench/rivals/races';
import { compilePoints } from '../../circuit/shapes';
import narrow from '../../scenarios/rules/narrow.circuit.json';
import oneCar from '../../scenarios/rules/recovery-loop-one-car.json';
import sharp from '../../scenarios/rules/sharp-corners.circuit.json';
import { carAt, simulate } from '../../support/races';

const lane = compilePoints(narrow.points, { runoff: 0 });
const outcomes = (cars) => cars.map(({ finished, recoveries }) => finished && recoveries <= 1);

test('a rival is past a car that lies across a narrow road after one recovery', () => {
  expect(outcomes(simulate(lane, oneCar).cars.slice(1))).toEqual([true, true, true]);
});

test('a whole queue is past a roadblock after one recovery each', () => {
  const block = [30, 33, 36].map((x) => carAt(x, poseAt(lane, x).y, Math.PI / 2, 0));
  const rivals = Array(10).fill({ driver: 'ai' });
  const { cars } = simulate(lane, { laps: 1, seconds: 70, cars: [...rivals, ...block] });
  expect(outcomes(cars.slice(0, 10))).toEqual(Array(10).fill(true));
  expect(cars[0].recoveries).toBe(1);
});

test.each([
  { 'handling.mass': 10_000 },
  { 'ai.recoverAfter': 1 },
  { 'handling.mass': 10_000, 'ai.recoverAfter': 1 },
])('a rival that is pulling away freely is never recovered, with %j', (tuning) => {
  const setup = rivalsRace(compileBuiltIn('proving-ground'), { cars: 1, laps: 1 });
  const [car] = play({ ...setup, tuning }, { seconds: 200 }).report().cars;
  expect(car).toMatchObject({ finished: true, recoveries: 0 });
});

test('rivals get round the point of a sharp corner', () => {
  const { cars } = play(rivalsRace(compilePoints(sharp.points), { laps: 1 })).report();
  expect(cars.map(({ recoveries }) => recoveries)).toEqual(Array(8).fill(0));
});
