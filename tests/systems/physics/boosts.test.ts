import { describe, expect, test } from 'vitest';
import { skidPad, stadium } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';
import { hudOf } from '../../support/driven-race';

const pad = skidPad();
const BOOST = { throttle: 1, nitro: true };

function after(seconds, cars, circuit = pad) {
  const race = raceAtGo(circuit, cars);
  tickFor(race, seconds);
  return race.world;
}

describe('nitro', () => {
  test('needs throttle and 7 m/s', () => {
    expect(after(0.1, [carAt(0, 0, 0, 20, { nitro: true })]).nitro.burning[1]).toBe(0);
    expect(after(0.1, [carAt(0, 0, 0, 6.5, BOOST)]).nitro.burning[1]).toBe(0);
    expect(after(0.1, [carAt(0, 0, 0, 7.5, BOOST)]).nitro.burning[1]).toBe(1);
  });

  test('gives 1.38 times the force, and 1.12 times the top speed', () => {
    const { chassis, tuning } = after(0.5, [carAt(0, 0, 0, 20, BOOST)]);
    const { acceleration, topSpeed } = tuning.handling;
    const pull = acceleration * 1.38 * (1 - (chassis.speed[1] / (topSpeed * 1.12)) ** 2);
    expect(chassis.driveForce[1] / chassis.massKg[1]).toBeCloseTo(pull, 1);
  });

  test('drains at 0.25/s and refills at 0.085/s', () => {
    const car = carAt(-700, 0, 0, 20, BOOST, { at: 2, throttle: 1 });
    expect(after(2, [car]).nitro.charge[1]).toBeCloseTo(0.5, 6);
    expect(after(4, [car]).nitro.charge[1]).toBeCloseTo(0.67, 6);
  });

  test('run empty, locks for 2.5 s and needs a fresh press', () => {
    expect(after(9, [carAt(-700, 0, 0, 20, BOOST)]).nitro.burning[1]).toBe(0);
    const pressedAgain = carAt(
      -700,
      0,
      0,
      20,
      BOOST,
      { at: 4.5, throttle: 1 },
      { at: 5, ...BOOST },
    );
    expect(hudOf(after(6.45, [pressedAgain])).nitroState).toBe('locked');
    expect(hudOf(after(6.55, [pressedAgain])).nitroState).toBe('burning');
  });
});

describe('slipstream', () => {
  const tow = ({
    gap = 20,
    across = 0,
    heading = 0,
    speed = 25,
    leaderSpeed = speed,
    seconds = 0.25,
  }) =>
    after(seconds, [carAt(0, across, heading, speed), carAt(gap, 0, 0, leaderSpeed)]).chassis
      .slipstream[1];

  test.each([{ gap: 7.1 }, { gap: 37.9 }, { across: 3.7 }, { speed: 13 }, { seconds: 0.21 }])(
    'pulls at %o',
    (change) => {
      expect(tow(change)).toBeGreaterThan(0);
    },
  );

  test.each([
    { gap: 6.9 },
    { gap: 38.1 },
    { gap: -20 },
    { across: -3.9 },
    { speed: 11.9, leaderSpeed: 14 },
    { speed: 14, leaderSpeed: 11.9 },
    { heading: Math.PI },
    { seconds: 0.19 },
  ])('does not pull at %o', (change) => expect(tow(change)).toBe(0));

  test('grows as the gap closes', () => {
    expect(tow({ gap: 10 })).toBeGreaterThan(1.5 * tow({ gap: 34 }));
  });

  test('does not reach through a barrier', () => {
    const road = stadium({ straight: 400, radius: 60, width: 20, runoff: 0 });
    const cars = [carAt(0, 7, 0, 20), carAt(30, 7, 0, 20)];
    const jutting = road.left.barrier.map((metres, i) =>
      Math.abs(i * road.spacing - 20) < 3 ? 5 : metres,
    );
    expect(after(0.25, cars, road).chassis.slipstream[1]).toBeGreaterThan(0);
    expect(
      after(0.25, cars, { ...road, left: { ...road.left, barrier: jutting } }).chassis
        .slipstream[1],
    ).toBe(0);
  });

  test('closes a 25 m gap at top speed on a long straight', () => {
    const { chassis } = after(8, [
      carAt(-700, 2.5, 0, 45, { throttle: 1 }),
      carAt(-675, 0, 0, 45, { throttle: 1 }),
    ]);
    expect(chassis.x[2] - chassis.x[1]).toBeLessThan(4);
  });
});
