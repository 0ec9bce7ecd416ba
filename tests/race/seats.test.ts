import { expect, test } from 'vitest';
import { stockEntrant } from '../../src/race/field';
import { ghostOf } from '../../src/race/ghost/from-footage';
import { Race } from '../../src/race/race';
import { Playback } from '../../src/race/replay/playback';
import { Recorder } from '../../src/race/replay/recorder';
import { rerun } from '../../src/race/replay/rerun';
import { resultOf } from '../../src/race/result';
import { hudOf } from '../support/driven-race';
import { createNewcomer } from '../support/newcomer';
import { provingGround as circuit, throughFile } from './replay/support';

const MODELS = ['starter', 'sprinter', 'tourer', 'muscle'];
/** The last person sets off when a rival would long have been timed out. */
const LATE_TICK = 120 * 120;

const cars = [
  stockEntrant('Rival', 'starter', '#ffffff', { kind: 'ai', difficulty: 'ace', character: 1 }),
  ...MODELS.map((model, i) => stockEntrant(`P${i + 1}`, model, '#ff0000', { kind: 'human' })),
].map((car, i) => ({ ...car, gridSlot: i + 1 }));
const race = new Race({ circuit, kind: 'race', laps: 1, seed: 1, cars });
const { world } = race;
const people = world.cars.slice(1);
const recorder = new Recorder(race);
const laps = new Map();
let midRace;
race.watchers.add((events) => {
  for (const event of events) if (event.kind === 'lap') laps.set(event.car, event);
  if (race.now === 1800) midRace = people.map((car) => hudOf(world, car));
});
const drivers = people.map((car) => createNewcomer(race, car));
while (race.now < LATE_TICK) race.tick(drivers.slice(0, -1).flatMap((drive) => drive()));
while (!race.over && race.now < 2 * LATE_TICK) race.tick(drivers.flatMap((drive) => drive()));

test('each of four people has instruments of their own', () => {
  expect(new Set(midRace.map(({ place }) => place)).size).toBe(4);
  expect(midRace.map(({ speed }) => speed > 5)).toEqual([true, true, true, false]);
});

test('each has a result of their own, and none is timed out', () => {
  const results = people.map((car) => resultOf(world, car));
  expect(results.map(({ place }) => place).sort()).toEqual([2, 3, 4, 5]);
  expect(results.map(({ timeSeconds }) => timeSeconds > 120)).toEqual([false, false, false, true]);
  for (const { bestSplits, lapSeconds } of results) expect(bestSplits.at(-1)).toBe(lapSeconds[0]);
});

test('each has a ghost of their own, from their own grid slot', () => {
  const { footage } = recorder.recording();
  people.forEach((car, i) => {
    const { lapSeconds, trace } = ghostOf(footage, laps.get(car), MODELS[i]);
    const { x, y } = circuit.grid[i + 1];
    expect(lapSeconds).toBe(resultOf(world, car).timeSeconds);
    expect(Math.hypot(trace.x[0] - x, trace.y[0] - y)).toBeLessThan(0.05);
  });
});

test("their replay shows each one's instruments, and holds each one's inputs", async () => {
  const recording = await throughFile(recorder.recording());
  const playback = new Playback(recording, circuit);
  playback.show(1800);
  people.forEach((car, i) => {
    const { place, nextGate, speed } = midRace[i];
    expect(hudOf(playback.world, car)).toMatchObject({ place, nextGate });
    expect(Math.abs(hudOf(playback.world, car).speed - speed)).toBeLessThan(0.5);
  });
  expect(rerun(recording, circuit).report()).toEqual(race.report());
});
