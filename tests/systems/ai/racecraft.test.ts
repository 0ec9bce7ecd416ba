import { describe, expect, test } from 'vitest';
import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../../components/cars';
import { INTENTS } from '../../../components/rival';
import { stadium } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';

/** The straight runs east along y = 0 as far as x = 450, where the road turns left. */
const road = stadium({ straight: 900, radius: 30, width: 14, runoff: 5 });
const narrow = stadium({ straight: 900, radius: 30, width: 6, runoff: 2 });
const STEADY = { 'ai.mistakeRate': 0, 'ai.lineSpread': 0 };

const rivalAt = (x, y, speed, difficulty = 'ace', heading = 0) => ({
  driver: 'ai',
  difficulty,
  pose: { x, y, heading },
  speed,
});
const lineAt = (circuit, x) => circuit.lines.racing.offset[Math.round(x / circuit.spacing)];

/** Runs cars 1, 2 and so on, and records what `watch` sees on each tick and every touch. */
function run(circuit, cars, seconds, watch = () => null, tuning = {}) {
  const race = raceAtGo(circuit, cars, { tuning: { ...STEADY, ...tuning } });
  const seen = [];
  const events = tickFor(race, seconds, () => seen.push(watch(race.world)));
  return { ...race.world, seen, touches: events.filter(({ kind }) => kind === 'contact') };
}

const intentOf = ({ rival }, car) => INTENTS[rival.intent[car]];

describe('a rival', () => {
  test('burns nitro on a straight, but never under braking and never dry', () => {
    const { seen } = run(road, [rivalAt(0, 0, 20)], 30, ({ nitro, controls }) => ({
      burning: nitro.burning[1],
      locked: nitro.lockSeconds[1],
      brake: controls.brake[1],
    }));
    expect(seen.filter(({ burning }) => burning).length).toBeGreaterThan(5 * 120);
    expect(seen.filter(({ burning, brake, locked }) => locked || (burning && brake))).toEqual([]);
  });

  test('takes a tow from an equal car, then pulls out and passes it', () => {
    const y = lineAt(road, 0);
    const cars = [rivalAt(-425, y, 44), carAt(-400, y, 0, 44, { throttle: 1 })];
    const noNitro = { 'nitro.force': 1, 'nitro.topSpeed': 1 };
    const watch = (world) => ({ tow: world.chassis.slipstream[1], intent: intentOf(world, 1) });
    const { seen, chassis, touches } = run(road, cars, 16, watch, noNitro);
    const pulledOut = seen.findIndex(({ intent }) => intent === 'pass');
    expect(seen.slice(0, pulledOut).filter(({ tow }) => tow > 0).length).toBeGreaterThan(120);
    expect(chassis.x[1]).toBeGreaterThan(chassis.x[2]);
    expect(touches).toEqual([]);
  });

  test.each([
    ['wide', road, -4],
    ['wide', road, 0],
    ['wide', road, 4],
    ['narrow', narrow, -1.5],
    ['narrow', narrow, 1.5],
  ])('passes a slow car on a %s road without touching it', (_name, circuit, y) => {
    const cars = [rivalAt(0, y, 40), carAt(50, y, 0, 20, { throttle: 0.25 })];
    const { chassis, touches } = run(circuit, cars, 7);
    expect(chassis.x[1]).toBeGreaterThan(chassis.x[2] + 30);
    expect(touches).toEqual([]);
  });

  test.each([10, 15, 25])('does not ram a car that stamps on its brakes %d m ahead', (gap) => {
    const leader = carAt(gap, 0, 0, 40, { throttle: 1 }, { at: 0.5, brake: 1 }, { at: 2.9 });
    const { damage } = run(narrow, [rivalAt(0, 0, 40), leader], 6);
    expect([damage.hits[1], damage.hits[2]]).toEqual([0, 0]);
  });

  test('keeps off its line for as long as a car is alongside on it', () => {
    const y = lineAt(road, 200);
    const cars = [rivalAt(100, y + 4, 45), carAt(100, y, 0, 45, { throttle: 1 })];
    const gaps = ({ chassis }) => [chassis.x[1] - chassis.x[2], chassis.y[1] - chassis.y[2]];
    const { seen } = run(road, cars, 4, gaps, { 'nitro.force': 1, 'nitro.topSpeed': 1 });
    const abreast = seen.filter(([along]) => Math.abs(along) < CAR_LENGTH_METRES);
    expect(abreast.length).toBeGreaterThan(3 * 120);
    expect(Math.min(...abreast.map(([, across]) => across))).toBeGreaterThan(
      CAR_WIDTH_METRES + 0.5,
    );
  });

  test('and another go through a hairpin side by side without touching', () => {
    const { chassis, touches } = run(road, [rivalAt(330, 3, 40), rivalAt(330, -3, 40)], 9);
    expect(Math.min(chassis.y[1], chassis.y[2])).toBeGreaterThan(50);
    expect(touches).toEqual([]);
  });

  test('defends with one move to the inside, and no second', () => {
    const y = lineAt(road, 0);
    const cars = [rivalAt(100, y, 44, 'hard'), rivalAt(77, y, 44)];
    const watch = ({ rival }) => ({ on: rival.defenceSeconds[1] > 0, lane: rival.laneGoal[1] });
    const { seen, touches } = run(road, cars, 16, watch);
    const moves = seen.filter(({ on }, i) => on && !seen[i - 1].on);
    expect(moves.map(({ lane }) => lane)).toEqual([1]);
    expect(touches).toEqual([]);
  });

  test.each([
    ['along a wide road', road, 0],
    ['across a wide road', road, Math.PI / 2],
    ['along a narrow road', narrow, 0],
  ])('steers round a car stopped %s, barely slowing', (_name, circuit, heading) => {
    const y = lineAt(circuit, 150);
    const cars = [rivalAt(0, y, 40), carAt(150, y, heading, 0)];
    const { seen, chassis, touches } = run(circuit, cars, 5, (world) => world.chassis.speed[1]);
    expect(chassis.x[1]).toBeGreaterThan(170);
    expect(Math.min(...seen)).toBeGreaterThan(25);
    expect(touches).toEqual([]);
  });

  test('dodges a car that is coming the wrong way', () => {
    const y = lineAt(road, 150);
    const cars = [rivalAt(0, y, 40), carAt(300, y, Math.PI, 30, { throttle: 1 })];
    expect(run(road, cars, 6).touches).toEqual([]);
  });

  test('gets round a car that never leaves the grid', () => {
    const cars = [{ driver: 'script' }, ...Array(7).fill({ driver: 'ai' })];
    const { checkpoint, touches } = run(road, cars, 9);
    expect(Math.min(...checkpoint.raceDistance.slice(2, 9))).toBeGreaterThan(40);
    expect(touches).toEqual([]);
  });
});

describe('a rival in trouble', () => {
  test('reverses away from a barrier and drives on, with no recovery', () => {
    const cars = [rivalAt(50, -9.6, 0, 'normal', -Math.PI / 2)];
    const { seen, chassis, checkpoint } = run(
      road,
      cars,
      8,
      (world) => world.chassis.forwardSpeed[1],
    );
    expect(Math.min(...seen)).toBeLessThan(-2);
    expect(chassis.x[1]).toBeGreaterThan(90);
    expect(checkpoint.recoveries[1]).toBe(0);
  });

  test.each([
    ['wide', road],
    ['narrow', narrow],
  ])('rejoins a %s road whichever way a spin leaves it, with no recovery', (_name, circuit) => {
    for (const heading of [1.5, 2.4, Math.PI, -2.4, -1.5]) {
      for (const y of [-2, 0, 2]) {
        const { chassis, checkpoint } = run(circuit, [rivalAt(50, y, 4, 'normal', heading)], 12);
        const outcome = { heading, y, on: chassis.x[1] > 90, recoveries: checkpoint.recoveries[1] };
        expect(outcome).toEqual({ heading, y, on: true, recoveries: 0 });
      }
    }
  });

  test('asks for a recovery once it has gone too long without progress', () => {
    const impatient = { 'ai.recoverAfter': 1 };
    const cars = [rivalAt(50, -9.6, 0, 'normal', -Math.PI / 2)];
    expect(run(road, cars, 2, undefined, impatient).checkpoint.recoveries[1]).toBe(1);
  });

  test('gets through a road that two parked cars block', () => {
    const wall = [carAt(100, 1.6, 0, 0), carAt(100, -1.6, 0, 0)];
    const { chassis, damage } = run(narrow, [rivalAt(0, 0, 30), ...wall], 40);
    expect(chassis.lapDistance[1]).toBeGreaterThan(130);
    expect(damage.hits[1]).toBe(0);
  });
});
