import { describe, expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { Race } from '../../../src/race/race';
import { runToEnd } from '../../../src/race/run';
import { parseScenario, scenarioSetup } from '../../../src/race/scenario';
import { poseAt, valueAt } from '../../../systems/model/lap-position';
import { raceAtGo, simulate, tickFor } from '../../support/races';
import { hudOf } from '../../support/driven-race';

const circuit = compileBuiltIn('proving-ground');
const GATE = circuit.gates[0].distance;

const near = (distance, speed, controls = [], offset = 0) => ({
  driver: 'script',
  pose: poseAt(circuit, distance, offset),
  speed,
  controls,
});
const gatesAfter = (seconds, car, actions = []) =>
  simulate(circuit, { seconds, cars: [car], actions }).cars[0].gates;

/** A race whose first car has only the finish line left of its first lap. */
function onLastSector(car) {
  const race = raceAtGo(circuit, [car]);
  race.world.checkpoint.nextGate[1] = circuit.gates.length - 1;
  race.world.checkpoint.raceDistance[1] += circuit.lengthMetres;
  return race;
}

test('cars cannot move before GO, and the lights count 3, 2, 1 a second apart', () => {
  const race = new Race(scenarioSetup(parseScenario({ cars: [{ driver: 'ai' }] }), circuit));
  const shown = [];
  const events = tickFor(race, 3, () => shown.push(hudOf(race.world).lights));
  expect(events.map(({ count }) => count)).toEqual([3, 2, 1]);
  expect([shown[0], shown[118], shown[119], shown[239], shown[359]]).toEqual([3, 3, 2, 1, 0]);
  const [{ x, y }] = circuit.grid;
  expect(race.report()).toMatchObject({ raceSeconds: 0, cars: [{ x, y, speed: 0 }] });
  expect(race.world.checkpoint.raceDistance[1]).toBeLessThan(0);
});

describe('nothing is earned by', () => {
  test('the opening crossing of the finish line', () => {
    const race = raceAtGo(circuit, [{ controls: [{ at: 0, throttle: 1 }] }]);
    tickFor(race, 3);
    expect(race.world.checkpoint.raceDistance[1]).toBeGreaterThan(5);
    expect(race.report().cars[0]).toMatchObject({ gates: 0, lapSeconds: [] });
  });

  test('a gate that is not the next', () => {
    expect(gatesAfter(1, near(circuit.gates[1].distance - 3, 10))).toBe(0);
  });

  test('stopping just short', () => {
    expect(gatesAfter(2, near(GATE - 0.05, 0))).toBe(0);
  });

  test('going through backwards, in reverse or nose first', () => {
    expect(gatesAfter(1, near(GATE + 3, -10))).toBe(0);
    const car = near(GATE + 3, 10);
    expect(
      gatesAfter(1, { ...car, pose: { ...car.pose, heading: car.pose.heading + Math.PI } }),
    ).toBe(0);
  });

  test('rocking on the finish line', () => {
    const rocking = Array.from({ length: 12 }, (_, i) => ({
      at: i * 2.2,
      ...(i % 2 ? { brake: 1 } : { throttle: 0.55 }),
    }));
    const race = onLastSector(near(-3, 0, rocking));
    const { raceDistance } = race.world.checkpoint;
    let crossings = 0;
    let was = raceDistance[1];
    tickFor(race, 20, () => {
      crossings += Number(was < circuit.lengthMetres && raceDistance[1] >= circuit.lengthMetres);
      was = raceDistance[1];
    });
    expect(crossings).toBeGreaterThan(1);
    expect(race.report().cars[0].gates).toBe(4);
    expect(race.report().cars[0].lapSeconds).toHaveLength(1);
  });

  test('recovering beside a gate, which can then still be earned', () => {
    for (const offset of [-10, 0, 10]) {
      const recover = [{ at: 0, do: 'recover' }];
      expect(gatesAfter(3, near(GATE - 0.02, 0, [], offset), recover)).toBe(0);
      expect(gatesAfter(4, near(GATE - 0.02, 0, [{ at: 1, throttle: 1 }], offset), recover)).toBe(
        1,
      );
    }
  });
});

describe('nothing is lost by', () => {
  test('pausing on the line', () => {
    const car = near(GATE - 2, 20);
    for (let tick = 9; tick < 16; tick++) {
      expect(gatesAfter(1, car, [{ at: tick / 120, do: 'pause' }])).toBe(1);
    }
  });

  test.each(['left', 'right'])('crossing the finish line in the %s run-off', (side) => {
    const offset = (valueAt(circuit, circuit[side].barrier, 0) - 1.1) * (side === 'left' ? 1 : -1);
    const race = onLastSector(near(-3, 15, [], offset));
    tickFor(race, 0.5);
    expect(race.world.chassis.offRoad[1]).toBe(1);
    expect(race.report().cars[0].lapSeconds).toHaveLength(1);
  });
});

test('a crossing is timed within its tick', () => {
  const times = [3, 3.01, 3.02].map((metres) => {
    const race = onLastSector(near(-metres, 20));
    tickFor(race, 0.5);
    return race.report().cars[0].lapSeconds[0];
  });
  expect(times[1] - times[0]).toBeCloseTo(0.01 / 19.7, 5);
  expect(times[2] - times[1]).toBeCloseTo(0.01 / 19.7, 5);
});

test('the last lap freezes the time, and the car drives on touching nobody', () => {
  const race = runToEnd(raceAtGo(circuit, [{ driver: 'ai' }], { laps: 2 }));
  const [{ timeSeconds, lapSeconds }] = race.report().cars;
  tickFor(race, 40);
  const { checkpoint, chassis } = race.world;
  expect(lapSeconds[0] + lapSeconds[1]).toBeCloseTo(timeSeconds, 9);
  expect([checkpoint.timeSeconds[1], hudOf(race.world).raceSeconds]).toEqual([
    timeSeconds,
    timeSeconds,
  ]);
  expect([checkpoint.completedLaps[1], chassis.intangible[1]]).toEqual([2, 1]);
  expect(chassis.speed[1]).toBeGreaterThan(5);
});

test('a Time Attack is one lap, timed from the line after a run-up', () => {
  const race = raceAtGo(circuit, [{ driver: 'ai' }], { kind: 'time-attack' });
  tickFor(race, 2);
  expect(hudOf(race.world)).toMatchObject({ runUp: true, raceSeconds: 0 });
  const { raceSeconds, cars } = runToEnd(race).report();
  expect(cars[0].lapSeconds).toEqual([cars[0].timeSeconds]);
  expect(raceSeconds - cars[0].timeSeconds).toBeGreaterThan(4);
  const standing = simulate(circuit, { laps: 1, cars: [{ driver: 'ai' }] });
  expect(cars[0].timeSeconds).toBeLessThan(standing.cars[0].timeSeconds - 1);
});

test('driving the wrong way for a second shows a warning', () => {
  const race = raceAtGo(circuit, [
    { pose: { ...poseAt(circuit, 40), heading: poseAt(circuit, 40).heading + Math.PI }, speed: 12 },
  ]);
  tickFor(race, 0.95);
  expect(hudOf(race.world).wrongWay).toBe(false);
  tickFor(race, 0.1);
  expect(hudOf(race.world).wrongWay).toBe(true);
});
