import { expect, test } from 'vitest';
import { NEUTRAL } from '../../components/command';
import { FrameClock } from '../../src/race/frame-clock';
import { readCommand } from '../../src/race/inputs';
import { Race } from '../../src/race/race';
import { skidPad } from '../support/circuits';
import { carAt, humanRaceAtGo } from '../support/races';

const pad = skidPad();
const running = () => new FrameClock(humanRaceAtGo(pad, [carAt(0, 0, 0, 10)]));
const tickOf = (clock) => clock.race.world.clock.tick;

test.each([-1, NaN, Infinity, -Infinity])('a frame time of %d advances nothing', (seconds) => {
  const clock = running();
  clock.advance(seconds);
  clock.advance(1 / 60);
  expect(tickOf(clock)).toBe(2);
  expect(clock.race.inputs).toEqual([]);
});

test('a frame over 0.25 s advances only 0.25 s, and is an interruption that releases nothing', () => {
  const clock = running();
  clock.advance(0.25);
  expect(clock.race.inputs).toEqual([]);
  clock.race.drive({ ...NEUTRAL, throttle: 1 });
  clock.advance(5);
  expect(tickOf(clock)).toBe(60);
  expect(clock.race.inputs.at(-1)).toEqual({ kind: 'interrupt', tick: 30 });
  expect(readCommand(clock.race.world, 1).throttle).toBe(1);
});

test('what a frame leaves over is the interpolation between ticks', () => {
  const clock = running();
  clock.advance(1.25 / 120);
  expect(clock.alpha).toBeCloseTo(0.25, 9);
});

test('a pause stops the clock and releases the controls, and resuming counts down first', () => {
  const clock = running();
  const { hud } = clock.race.world;
  clock.race.drive({ ...NEUTRAL, throttle: 1, steer: -1 });
  clock.pause();
  clock.advance(0.2);
  expect(readCommand(clock.race.world, 1)).toEqual(NEUTRAL);
  expect(hud.paused).toBe(true);

  clock.resume();
  const counts = new Set();
  while (clock.stopped) {
    counts.add(hud.resumeCount);
    clock.advance(1 / 60);
  }
  expect([...counts]).toEqual([3, 2, 1]);
  expect(tickOf(clock)).toBe(0);
});

test('a pause stops the start lights', () => {
  const clock = new FrameClock(new Race(running().race.setup));
  clock.pause();
  for (let i = 0; i < 20; i++) clock.advance(0.2);
  expect(clock.race.world.hud.lights).toBe(3);
});

test('changed simulation tuning marks a race for good, and camera tuning does not', () => {
  const { race } = running();
  race.tune({ 'handling.grip': race.world.tuning.handling.grip });
  race.tune({ [`camera.${Object.keys(race.world.tuning.camera)[0]}`]: 0.123 });
  expect(race.marked).toBe(false);
  race.tune({ 'handling.grip': 20 });
  race.tune({});
  expect(race.marked).toBe(true);
});
