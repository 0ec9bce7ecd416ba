import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { poseAt } from '../../../systems/model/lap-position';
import { createRandom } from '../../../systems/model/random';
import { skidPad } from '../../support/circuits';
import { carAt, humanRaceAtGo, raceAtGo, tickFor } from '../../support/races';
import { hudOf } from '../../support/driven-race';

const circuit = compileBuiltIn('proving-ground');
const pad = skidPad();
const FLAT_OUT = { throttle: 1, brake: 0, steer: 0, nitro: false, handbrake: false };

test('recovery puts a car on the road, at rest, facing forwards, and never further along', () => {
  const random = createRandom(5);
  for (let trial = 0; trial < 60; trial++) {
    const pose = poseAt(circuit, random() * circuit.lengthMetres, random() * 20 - 10);
    const race = raceAtGo(circuit, [
      { pose: { ...pose, heading: random() * 6 }, speed: random() * 40 },
    ]);
    const { chassis, checkpoint } = race.world;
    const before = checkpoint.raceDistance[1];
    race.recover();
    tickFor(race, 0.5);
    expect(checkpoint.raceDistance[1]).toSatisfy(
      (metres) => metres <= before && metres > before - 3,
    );
    expect([chassis.offRoad[1], chassis.speed[1], checkpoint.recoveries[1]]).toEqual([0, 0, 1]);
    expect(
      Math.cos(chassis.heading[1] - poseAt(circuit, chassis.lapDistance[1]).heading),
    ).toBeCloseTo(1, 6);
  }
});

test('the car is held for 2 s while the clock runs, and what is pressed meanwhile applies after', () => {
  const race = humanRaceAtGo(pad, [carAt(20, 0, 0, 20)]);
  const { controls, chassis } = race.world;
  race.recover();
  race.tick();
  race.drive(FLAT_OUT);
  race.recover();
  tickFor(race, 2, () => expect([controls.throttle[1], chassis.speed[1]]).toEqual([0, 0]));
  expect(hudOf(race.world).raceSeconds).toBeCloseTo(2, 1);
  race.tick();
  expect(controls.throttle[1]).toBeGreaterThan(0);
  expect(race.report().cars[0].recoveries).toBe(1);
});

test('a recovered car touches no other until it is clear of them', () => {
  const scout = raceAtGo(pad, [carAt(20, 40, 0, 0)]);
  scout.recover();
  scout.tick();
  const { x, y } = scout.report().cars[0];

  const race = humanRaceAtGo(pad, [carAt(20, 40, 0, 0), carAt(x + 1, y, 0.5, 0)]);
  const { intangible } = race.world.chassis;
  race.recover();
  const events = tickFor(race, 4);
  expect(intangible[1]).toBe(1);
  race.drive(FLAT_OUT);
  events.push(...tickFor(race, 2));
  expect(intangible[1]).toBe(0);
  expect(events.filter(({ kind }) => kind === 'contact')).toEqual([]);
});

test.each(['x', 'y', 'heading', 'velocityX', 'velocityY', 'yawRate'])(
  'a car whose %s is not finite is recovered from its last valid pose, and harms no other',
  (field) => {
    for (const value of [NaN, Infinity]) {
      const race = raceAtGo(circuit, [{ driver: 'ai' }, { driver: 'ai' }, { driver: 'ai' }], {
        laps: 1,
      });
      const { chassis, checkpoint } = race.world;
      tickFor(race, 10);
      const before = checkpoint.raceDistance[1];
      const gates = race.report().cars[0].gates;
      chassis[field][1] = value;
      race.tick();
      expect(hudOf(race.world).gateLead).toBeNull();
      expect(race.report().cars[0]).toMatchObject({ gates, speed: 0, recoveries: 1, damage: 0 });
      expect(checkpoint.raceDistance[1]).toBeCloseTo(before - 1, 3);
      tickFor(race, 30);
      expect(race.report().cars.map((car) => [car.finished, car.recoveries])).toEqual([
        [true, 1],
        [true, 0],
        [true, 0],
      ]);
    }
  },
);

test('an upgrade level that is no number counts as none', () => {
  const cars = [carAt(0, 0, 0, 10, { throttle: 1, steer: 0.2 })];
  const stock = raceAtGo(pad, cars);
  const upgrades = { engine: NaN, grip: -Infinity };
  const broken = raceAtGo(pad, cars, { cars: [{ ...stock.setup.cars[0], upgrades }] });
  for (const race of [stock, broken]) tickFor(race, 2);
  expect(broken.report()).toEqual(stock.report());
});
