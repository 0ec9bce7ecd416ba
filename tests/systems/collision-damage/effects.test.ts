import { describe, expect, test } from 'vitest';
import { skidPad } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';

const pad = skidPad();

/**
 * Runs the same race twice for half a second, damages the first car in one of them, and returns the
 * ratio of what `measure` finds over the next tick.
 */
function ratioAtCap(cars, measure) {
  const [damaged, whole] = [0.6, 0].map((damage) => {
    const race = raceAtGo(pad, cars);
    tickFor(race, 0.5);
    race.world.damage.amount[1] = damage;
    return measure(race);
  });
  return damaged / whole;
}

function speedGained(race) {
  const before = race.world.chassis.speed[1];
  race.tick();
  return race.world.chassis.speed[1] - before;
}

describe('at the cap, forward force is 79%', () => {
  test('on throttle', () => {
    expect(ratioAtCap([carAt(0, 0, 0, 20, { throttle: 1 })], speedGained)).toBeCloseTo(0.79, 6);
  });

  test('on nitro', () => {
    const ratio = ratioAtCap([carAt(0, 0, 0, 20, { throttle: 1, nitro: true })], (race) => {
      expect(race.world.nitro.burning[1]).toBe(1);
      return speedGained(race);
    });
    expect(ratio).toBeCloseTo(0.79, 6);
  });

  test('in a slipstream, with nitro too', () => {
    for (const nitro of [false, true]) {
      const cars = [
        carAt(0, 0, 0, 25, { throttle: 1, nitro }),
        carAt(15, 0, 0, 25, { throttle: 1 }),
      ];
      const ratio = ratioAtCap(cars, (race) => {
        expect(race.world.chassis.slipstream[1]).toBeGreaterThan(0.5);
        return speedGained(race);
      });
      expect(ratio).toBeCloseTo(0.79, 6);
    }
  });
});

test('at the cap, lateral grip is 85.6%', () => {
  const slideStopped = (race) => {
    const { chassis } = race.world;
    chassis.velocityY[1] = 15;
    race.tick();
    return 15 - chassis.velocityY[1];
  };
  expect(ratioAtCap([carAt(0, 0, 0, 0)], slideStopped)).toBeCloseTo(0.856, 6);
});

test('damage adds no steering pull', () => {
  const race = raceAtGo(pad, [{ ...carAt(0, 0, 0, 0, { throttle: 1 }), damage: 0.6 }]);
  tickFor(race, 8);
  expect(race.report().cars[0]).toMatchObject({ y: 0, heading: 0 });
});
