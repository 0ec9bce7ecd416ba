import { expect, test } from 'vitest';
import { readGhostCode, writeGhostCode } from '../../../src/race/ghost/code';
import { isFlying } from '../../../src/race/ghost/ghost';
import { GhostPacer } from '../../../src/race/ghost/pacer';
import { referTo } from '../../../src/circuit/reference';
import { runToEnd } from '../../../src/race/run';
import { provingGround } from '../replay/support';
import { attack, ghostOf, ghostsOf } from './support';

const stored = (ghost) =>
  readGhostCode('It', writeGhostCode({ ghost, circuit: referTo(provingGround) })).ghost;
const lap = attack('hard');
const ghost = stored(ghostOf(lap));

/** Runs a race against a ghost, and returns what the pacer said after each tick. */
function chase(race, chased) {
  const { world } = race;
  const [player] = world.cars;
  const pacer = new GhostPacer(chased, provingGround, player);
  const seen = [];
  race.watchers.add(() => {
    const car = { x: world.chassis.x[player], y: world.chassis.y[player] };
    seen.push({ car, pose: pacer.pose(world, 1), delta: pacer.delta(world) });
  });
  runToEnd(race);
  return seen;
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('a ghost is where its car was, to within 5 cm and a hundredth of a second', () => {
  expect(ghost.lapSeconds).toBe(lap.report().cars[0].timeSeconds);
  const onLap = chase(attack('hard'), ghost).filter(({ pose, delta }) => pose && delta !== null);
  expect(onLap.length).toBeGreaterThan(ghost.lapSeconds * 119);
  expect(Math.max(...onLap.map(({ car, pose }) => apart(car, pose)))).toBeLessThan(0.05);
  expect(Math.max(...onLap.map(({ delta }) => Math.abs(delta)))).toBeLessThan(0.01);
});

test('a ghost touches nothing: the race that drives through it is the same race', () => {
  const race = attack('hard');
  chase(race, ghost);
  expect(race.report()).toEqual(lap.report());
});

test('a ghost outlives a change of physics, and the difference runs up to that of the lap times', () => {
  const race = attack('hard', { tuning: { 'handling.topSpeed': 30 } });
  const seen = chase(race, ghost);
  const lost = race.report().cars[0].timeSeconds - ghost.lapSeconds;
  expect(lost).toBeGreaterThan(2);
  expect(seen.at(-1).delta).toBe(lost);
  expect(seen.at(-2).delta).toBeCloseTo(lost, 1);
  expect(seen.at(-2).pose).toBeNull();
});

test('a ghost keeps level on the run-up, and starts its lap without a jump', () => {
  const poses = chase(attack('easy'), ghost).slice(0, 1800);
  expect(poses[0].delta).toBeNull();
  expect(poses.at(-1).delta).not.toBeNull();
  expect(
    Math.max(
      ...poses.filter(({ delta }) => delta === null).map(({ car, pose }) => apart(car, pose)),
    ),
  ).toBeLessThan(12);
  expect(Math.max(...poses.slice(1).map(({ pose }, i) => apart(pose, poses[i].pose)))).toBeLessThan(
    0.6,
  );
});

test('any lap of a race gives a ghost, and a first lap starts on the grid', () => {
  const race = attack('hard', { kind: 'race', laps: 2 });
  const [first, second] = ghostsOf(race);
  expect([first.lapSeconds, second.lapSeconds]).toEqual(race.report().cars[0].lapSeconds);
  const startOf = ({ trace }) => ({ x: trace.x[0], y: trace.y[0] });
  expect(apart(startOf(first), provingGround.grid[0])).toBeLessThan(0.01);
  expect([first, second].map((lap) => isFlying(lap, provingGround))).toEqual([false, true]);
  expect(startOf(second).x).toBeCloseTo(provingGround.x[0], 1);
});

test('a recovery late in a lap does not spin the ghost', () => {
  const race = attack('hard');
  const { checkpoint } = race.world;
  const { trace } = ghostOf(race, () => {
    const late = checkpoint.raceDistance[1] > 0.8 * provingGround.lengthMetres;
    return late && checkpoint.recoveries[1] === 0 ? [{ kind: 'recover', car: 1 }] : [];
  });
  expect(checkpoint.recoveries[1]).toBe(1);
  expect(
    Math.max(...trace.heading.slice(1).map((it, i) => Math.abs(it - trace.heading[i]))),
  ).toBeLessThan(1);
});
