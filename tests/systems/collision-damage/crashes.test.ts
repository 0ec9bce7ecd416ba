import { describe, expect, test } from 'vitest';
import { SURFACES } from '../../../components/circuit';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { poseAt } from '../../../systems/model/lap-position';
import { skidPad, walledStraight } from '../../support/circuits';
import { carAt, humanRaceAtGo, liveAtGo, raceAtGo, simulate, tickFor } from '../../support/races';

const road = walledStraight();
const pad = skidPad();
const SOUTH = -Math.PI / 2;
const contactsIn = (events) => events.filter(({ kind }) => kind === 'contact');
/** The nose is `metres` from the south barrier. */
const headOn = (speed, metres = 1, x = 0) => carAt(x, -7.8 + metres, SOUTH, speed);

describe('against a barrier', () => {
  test('a 20 m/s head-on hit counts once', () => {
    const [car] = simulate(road, { seconds: 3, cars: [headOn(20)] }).cars;
    expect(car.hits).toHaveLength(1);
    const [{ speed, deltaV, added }] = car.hits;
    expect(speed).toBeCloseTo(19.9, 1);
    expect(deltaV).toBeCloseTo(19.9, 1);
    expect(added).toBeCloseTo(0.03 + (0.1 * (deltaV - 3.6)) / 25, 12);
    expect(car.damage).toBe(added);
  });

  test('a 10 m/s head-on hit counts nothing', () => {
    const race = raceAtGo(road, [headOn(10)]);
    const [first] = contactsIn(tickFor(race, 2));
    expect(first.deltaV).toBeGreaterThan(9);
    expect(first.verdict.reason).toBe('speed');
    expect(race.report().cars[0].damage).toBe(0);
  });

  test('a long scrape counts nothing', () => {
    const race = raceAtGo(road, [carAt(-380, -8.9, 0, 35, { throttle: 1, steer: 0.3 })]);
    expect(contactsIn(tickFor(race, 10)).length).toBeGreaterThan(600);
    expect(race.report().cars[0]).toMatchObject({ damage: 0, hits: [] });
    expect(race.report().cars[0].speed).toBeGreaterThan(25);
  });

  test.each([12, 20, 45, 69, 99])('at %d m/s the impulse is the change in momentum', (speed) => {
    for (const heading of [SOUTH, -1, -0.3]) {
      // With nothing added and no tyres to speak of, the contact is all that acts on the car.
      const tuning = {
        'contact.barrierBounce': 0,
        'contact.barrierScrape': 0,
        'handling.coasting': 0,
        'handling.topSpeed': 1000,
        'handling.grip': 1e-9,
      };
      const race = raceAtGo(road, [carAt(0.7, -5, heading, speed)], { tuning });
      const { chassis, contacts } = race.world;
      let before;
      while (contacts.length === 0 && race.now < 600) {
        before = [chassis.velocityX[1], chassis.velocityY[1]];
        race.tick();
      }
      const [{ impulse, normalX, normalY }] = contacts;
      expect((impulse * normalX) / 1200).toBeCloseTo(chassis.velocityX[1] - before[0], 7);
      expect((impulse * normalY) / 1200).toBeCloseTo(chassis.velocityY[1] - before[1], 7);
      expect(impulse / 1200).toBeGreaterThan(0.2 * speed * -Math.sin(heading));
    }
  });
});

test('driving over kerbs makes no contact', () => {
  const circuit = compileBuiltIn('proving-ground');
  const sample = circuit.left.kerb.findIndex(
    (width, i, all) => width > 0 && all[i - 1] > 0 && all[i + 3] > 0,
  );
  const pose = poseAt(circuit, sample * circuit.spacing, circuit.left.edge[sample] + 0.3);
  const race = raceAtGo(circuit, [{ driver: 'script', pose, speed: 25 }]);
  const surfaces = new Set();
  const events = tickFor(race, 0.4, () => surfaces.add(SURFACES[race.world.chassis.surface[1]]));
  expect(surfaces).toContain('kerb');
  expect(contactsIn(events)).toEqual([]);
});

describe('between cars', () => {
  test('a head-on hit counts for both, with equal and opposite impulses', () => {
    const race = raceAtGo(pad, [carAt(-5, 0, 0, 20), carAt(5, 0, Math.PI, 20)]);
    const [a, b] = contactsIn(tickFor(race, 1));
    expect(a.contact.impulse).toBe(b.contact.impulse);
    expect(a.contact.normalX).toBe(-b.contact.normalX);
    expect(race.report().cars.map(({ hits }) => hits.length)).toEqual([1, 1]);
  });

  test('each car is judged by its own speed', () => {
    // The parked car is pushed to about 9 m/s, short of the 11 that a hit needs.
    const { cars } = simulate(pad, { seconds: 1, cars: [carAt(-6, 0, 0, 15), carAt(0, 0, 0, 0)] });
    expect(cars.map(({ hits }) => hits.length)).toEqual([1, 0]);
    const faster = simulate(pad, { seconds: 1, cars: [carAt(-6, 0, 0, 30), carAt(0, 0, 0, 0)] });
    expect(faster.cars.map(({ hits }) => hits.length)).toEqual([1, 1]);
  });
});

describe('a stale speed never causes damage', () => {
  /** One tick from the barrier at 20 m/s, having driven for a while. */
  function aboutToHit() {
    const scout = raceAtGo(road, [headOn(20, 3)]);
    while (scout.world.contacts.length === 0) scout.tick();
    const live = liveAtGo(humanRaceAtGo(road, [headOn(20, 3)]));
    while (live.race.now < scout.now - 1) live.tick();
    return live;
  }
  const verdictAfter = (live) => {
    for (let i = 0; i < 240; i++) live.advance(1 / 60);
    return contactsIn(live.takeEvents())[0]?.verdict;
  };

  test('though an uninterrupted hit counts', () => {
    expect(verdictAfter(aboutToHit()).counted).toBe(true);
  });

  test.each([
    ['a pause', (live) => (live.pause(), live.resume())],
    ['a long frame', (live) => live.advance(0.3)],
  ])('after %s', (_, interrupt) => {
    const live = aboutToHit();
    interrupt(live);
    expect(verdictAfter(live)).toEqual({ counted: false, reason: 'first-tick' });
    expect(live.race.report().cars[0].damage).toBe(0);
  });

  test('on the first tick after GO', () => {
    const [first] = contactsIn(tickFor(raceAtGo(road, [headOn(20, 0.01)]), 1));
    expect(first.verdict.reason).toBe('first-tick');
  });

  test('after a recovery from speed, which keeps the damage that there was', () => {
    const car = { ...headOn(30, 6), damage: 0.2 };
    const report = simulate(road, {
      seconds: 4,
      cars: [car],
      actions: [{ at: 0.1, do: 'recover' }],
    });
    expect(report.cars[0]).toMatchObject({ hits: [], damage: 0.2, recoveries: 1, speed: 0 });
  });
});

test('a restart clears damage and hits', () => {
  const scenario = { seconds: 3, cars: [headOn(20)] };
  const restarted = simulate(road, { ...scenario, actions: [{ at: 2, do: 'restart' }] });
  expect(restarted.cars[0]).toMatchObject({ damage: 0, hits: [] });
  expect(restarted).toEqual(simulate(road, { ...scenario, seconds: 0 }));
});
