import Matter from 'matter-js';
import { expect, test, vi } from 'vitest';
import { BUILT_IN_IDS, compileBuiltIn } from '../../../src/circuit/built-in';
import { wallFace } from '../../../systems/model/barriers';
import { gapAlong, poseAt, sampleAt, valueAt } from '../../../systems/model/lap-position';
import { placeCar } from '../../../systems/model/placement';
import { createRandom } from '../../../systems/model/random';
import { stadium } from '../../support/circuits';
import { carAt, humanRaceAtGo, raceAtGo, tickFor } from '../../support/races';

const circuits = [
  ...BUILT_IN_IDS.map(compileBuiltIn),
  // Its hairpins turn round the tip of a barrier about a metre thick.
  stadium({ straight: 200, radius: 8, width: 14, runoff: 6 }),
];

/** Calls `trial` with a race of one car, and a way to put that car down at speed. */
function trials(count, trial) {
  const races = circuits.map((circuit) => humanRaceAtGo(circuit, [{}], { laps: 100 }));
  for (let seed = 0; seed < count; seed++) {
    const race = races[seed % races.length];
    const put = (distance, offset, heading, speed) =>
      placeCar(
        race.world,
        1,
        { ...poseAt(race.world.circuit, distance, offset), heading },
        { distance, offset },
        speed,
      );
    trial(race, createRandom(seed), put, `seed ${seed} on ${race.world.circuit.id}`);
  }
}

test('no car passes a barrier at up to 100 m/s, in 1,500 trials', () => {
  const escaped = [];
  let crashes = 0;
  trials(1500, (race, random, put, name) => {
    const { chassis, circuit, contacts } = race.world;
    const speed = random() < 0.4 ? 100 : 20 + random() * 80;
    put(random() * circuit.lengthMetres, random() * 4 - 2, random() * 2 * Math.PI, speed);
    // A third of them slide in sideways, and spinning.
    if (random() < 0.33) {
      [chassis.velocityX[1], chassis.velocityY[1]] = [-chassis.velocityY[1], chassis.velocityX[1]];
      chassis.yawRate[1] = random() * 16 - 8;
    }
    let touched = false;
    tickFor(race, 0.9, () => {
      touched ||= contacts.length > 0;
      const side = chassis.offset[1] > 0 ? circuit.left : circuit.right;
      if (Math.abs(chassis.offset[1]) > valueAt(circuit, side.barrier, chassis.lapDistance[1]))
        escaped.push(name);
    });
    crashes += Number(touched);
  });
  expect([...new Set(escaped)]).toEqual([]);
  expect(crashes).toBeGreaterThan(1100);
});

test('no car snags on a seam, in 1,000 scrapes', () => {
  const snagged = [];
  let scrapes = 0;
  trials(1300, (race, random, put, name) => {
    const { chassis, circuit, contacts } = race.world;
    const distance = random() * circuit.lengthMetres;
    const side = random() < 0.5 ? 'left' : 'right';
    const towards = side === 'left' ? 1 : -1;
    const offset = towards * (valueAt(circuit, circuit[side].barrier, distance) - 1.6);
    const heading = poseAt(circuit, distance).heading + towards * random() * 0.08;
    put(distance, offset, heading, 15 + random() * 45);
    race.drive({ throttle: 1, brake: 0, steer: -towards * 0.5, nitro: false, handbrake: false });

    let touched = false;
    tickFor(race, 0.8, () => {
      for (const { normalX, normalY } of contacts) {
        touched = true;
        // A snag is a push along the barrier, in a direction that no face nearby has.
        const sample = sampleAt(circuit, chassis.lapDistance[1]);
        const agreement = [];
        for (let k = -12; k <= 12; k++) {
          for (const each of ['left', 'right']) {
            const [x1, y1, x2, y2] = wallFace(
              circuit,
              each,
              (sample + k + circuit.count) % circuit.count,
            );
            if (Math.hypot((x1 + x2) / 2 - chassis.x[1], (y1 + y2) / 2 - chassis.y[1]) > 7)
              continue;
            agreement.push(
              ((y1 - y2) * normalX + (x2 - x1) * normalY) / Math.hypot(x2 - x1, y2 - y1),
            );
          }
        }
        if (Math.max(...agreement) < 0.97) snagged.push(name);
      }
    });
    scrapes += Number(touched);
  });
  expect([...new Set(snagged)]).toEqual([]);
  expect(scrapes).toBeGreaterThanOrEqual(1000);
});

test('a car that leans on a barrier for a whole lap never loses speed suddenly', () => {
  const oval = stadium({ straight: 150, radius: 60, width: 14, runoff: 0 });
  const race = raceAtGo(oval, [carAt(0, -5.9, 0, 30, { throttle: 1, steer: 0.2 })]);
  const { chassis, checkpoint } = race.world;
  let before = 30;
  let worst = 0;
  tickFor(race, 40, () => {
    worst = Math.max(worst, before - chassis.speed[1]);
    before = chassis.speed[1];
  });
  expect(checkpoint.completedLaps[1]).toBeGreaterThanOrEqual(1);
  expect(worst).toBeLessThan(1);
});

test('at a bridge, cars on the two roads meet neither each other nor the other barriers', () => {
  const circuit = circuits.find(({ bridges }) => bridges.length > 0);
  const [{ overFrom, overTo, underFrom, underTo }] = circuit.bridges;
  const middle = (from, to) => from + gapAlong(circuit, from, to) / 2;
  const cars = [middle(overFrom, overTo), middle(underFrom, underTo)].map((distance) => ({
    driver: 'script',
    pose: poseAt(circuit, distance - 15),
    speed: 20,
  }));
  const race = raceAtGo(circuit, cars);
  const { x, y } = race.world.chassis;
  let closest = Infinity;
  const events = tickFor(
    race,
    1.6,
    () => (closest = Math.min(closest, Math.hypot(x[1] - x[2], y[1] - y[2]))),
  );
  expect(closest).toBeLessThan(3);
  expect(events.filter(({ kind }) => kind === 'contact')).toEqual([]);
});

test("a crash uses none of the engine's own trigonometry, whose bits differ between engines", () => {
  const race = raceAtGo(circuits[0], [
    { driver: 'script', speed: 30, controls: [{ at: 0, steer: 0.5, throttle: 1 }] },
  ]);
  const spies = ['sin', 'cos', 'atan2', 'pow', 'hypot'].map((name) => vi.spyOn(Math, name));
  const update = vi.spyOn(Matter.Engine, 'update');
  const events = tickFor(race, 3);
  const calls = spies.map((spy) => spy.mock.calls.length);
  expect(update).toHaveBeenCalled();
  vi.restoreAllMocks();
  expect(events.some(({ kind }) => kind === 'contact')).toBe(true);
  expect(calls).toEqual([0, 0, 0, 0, 0]);
});
