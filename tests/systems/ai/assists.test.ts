import { expect, test } from 'vitest';
import { skidPad, walledStraight } from '../../support/circuits';
import { carAt, simulate } from '../../support/races';

const BOTH = ['brake', 'steer'];
const drive = (circuit, seconds, car, assists, ...others) =>
  simulate(circuit, { seconds, cars: [{ ...car, assists }, ...others] }).cars[0];

test('help leaves alone a driver who is in no trouble, and one who reverses', () => {
  for (const controls of [
    { throttle: 1, steer: 0.15 },
    { brake: 1, steer: 1 },
  ]) {
    const car = carAt(-600, 30, 0, 5, controls);
    expect(drive(skidPad(), 3, car, BOTH)).toEqual(drive(skidPad(), 3, car, []));
  }
});

test('steering help keeps a car that is steered at the barrier off it', () => {
  const car = carAt(-350, 0, 0, 30, { throttle: 1, steer: 1 });
  expect(drive(walledStraight(), 5, car, []).damage).toBeGreaterThan(0);
  expect(drive(walledStraight(), 5, car, ['steer'])).toMatchObject({
    damage: 0,
    y: expect.toSatisfy((y) => y > -9),
  });
});

test('automatic braking slows a car for one that has stopped in its way', () => {
  const [car, parked] = [carAt(-350, 0, 0, 35, { throttle: 1 }), carAt(-250, 0, 0, 0)];
  expect(drive(walledStraight(), 6, car, [], parked).damage).toBeGreaterThan(0);
  expect(drive(walledStraight(), 6, car, ['brake'], parked).damage).toBe(0);
});

test('a rival takes no help', () => {
  const rival = { difficulty: 'ace' };
  expect(drive(walledStraight(), 20, rival, BOTH)).toEqual(drive(walledStraight(), 20, rival, []));
});

test('steering help turns a car that faces backwards round', () => {
  const car = carAt(0, 0, 3, 0, { throttle: 1 });
  const { heading, damage } = drive(skidPad(), 8, car, BOTH);
  expect([Math.cos(heading) > 0, damage]).toEqual([true, 0]);
});
