import { expect, test } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { LiveRace } from '../../../src/race/live/live-race';
import { lastOf } from '../../../src/race/replay/tape';
import { takeOver } from '../../../src/race/replay/take-over';
import { Recorder } from '../../../src/race/replay/recorder';
import { runToEnd } from '../../../src/race/run';
import { isHuman, isRival } from '../../../systems/model/drivers';
import { eventfulRace, provingGround, setupOf, throughFile } from './support';

const FLAT_OUT = { ...NEUTRAL, throttle: 1 };
const [OWN, RIVAL] = [1, 2];

function taken(recording, tick, car) {
  const moment = { tick, car, assists: [] };
  const { setup, saved } = lastOf(takeOver(recording, provingGround, moment));
  return new LiveRace(setup, saved);
}

function driveOn(live, car, command, ticks) {
  live.drive(car, command);
  for (let i = 0; i < ticks; i++) live.tick();
  return live.race.report();
}

/** Three seconds flat out from pole, with rivals behind. */
const setup = setupOf({ rivals: 3 });
const original = new LiveRace({
  ...setup,
  cars: setup.cars.map((car, i) => ({ ...car, gridSlot: i + 1 })),
});
const recorder = new Recorder(original.race);
const seen = driveOn(original, OWN, FLAT_OUT, 360 - original.race.now);

test('a viewer who drives as the driver did gets the same race, from a saved replay too', async () => {
  const live = taken(await throughFile(recorder.recording()), 150, OWN);
  expect(driveOn(live, OWN, FLAT_OUT, 210).hash).toBe(seen.hash);
});

test('the rivals react to a viewer who drives otherwise', () => {
  const live = taken(recorder.recording(), 150, OWN);
  const { cars } = driveOn(live, OWN, { ...NEUTRAL, brake: 1 }, 210);
  const moved = cars
    .slice(1)
    .map(({ x, y }, i) => Math.hypot(x - seen.cars[i + 1].x, y - seen.cars[i + 1].y));
  expect(Math.max(...moved)).toBeGreaterThan(1);
});

test("a rival's car can be taken, and the AI then brings the driver's own home", () => {
  const live = taken(recorder.recording(), 150, RIVAL);
  const { world } = live.race;
  expect([OWN, RIVAL].map((car) => [isHuman(world, car), isRival(world, car)])).toEqual([
    [false, true],
    [true, false],
  ]);
  const { cars } = driveOn(live, RIVAL, NEUTRAL, 60 * 120);
  expect(cars.map(({ finished }) => finished)).toEqual([true, false, true, true]);
});

test('any moment can be taken over, after pauses, tuning and a recovery too', () => {
  const { recording, race } = eventfulRace();
  for (const tick of [recording.footage.firstTick, 0, 777]) {
    expect(taken(recording, tick, OWN).race.now).toBe(tick);
  }
  expect(taken(recording, race.now, OWN).race.report().hash).toBe(race.report().hash);
});

test('a replay from another simulation is refused, and so is a car that has finished', () => {
  const recording = recorder.recording();
  const older = { ...recording, report: { ...recording.report, simulation: 1 } };
  expect(() => taken(older, 150, OWN)).toRefuse(/from simulation 1/);

  const { race } = new LiveRace(
    setupOf({ driver: { kind: 'ai', difficulty: 'ace', character: 1 } }),
  );
  const whole = new Recorder(race);
  runToEnd(race);
  expect(() => taken(whole.recording(), race.now, OWN)).toRefuse(/race is over/);
});
