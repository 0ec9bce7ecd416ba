import { expect, test } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { readCommand } from '../../../src/race/commands';
import { LiveRace } from '../../../src/race/live/live-race';
import { Viewpoint } from '../../../src/race/view/viewpoint';
import { skidPad } from '../../support/circuits';
import { carAt, humanRaceAtGo, liveAtGo } from '../../support/races';

const pad = skidPad();
const running = () => liveAtGo(humanRaceAtGo(pad, [carAt(0, 0, 0, 10)]));

function inputsOf({ race }) {
  const all = [];
  race.watchers.add((_, inputs) => all.push(...inputs.map(({ kind }) => [kind, race.now - 1])));
  return all;
}

function hudOf({ race, clock }) {
  const view = new Viewpoint(race.world, 1);
  view.update([], 1, clock.interruption);
  return view.hud;
}

test.each([-1, NaN, Infinity, -Infinity])('a frame time of %d advances nothing', (seconds) => {
  const live = running();
  const inputs = inputsOf(live);
  live.advance(seconds);
  live.advance(1 / 60);
  expect([live.race.now, inputs]).toEqual([2, []]);
});

test('a frame over 0.25 s advances only 0.25 s, and is an interruption that releases nothing', () => {
  const live = running();
  const inputs = inputsOf(live);
  live.advance(0.25);
  expect(inputs).toEqual([]);
  live.drive(1, { ...NEUTRAL, throttle: 1 });
  live.advance(5);
  expect(live.race.now).toBe(60);
  expect(inputs).toContainEqual(['interrupt', 30]);
  expect(readCommand(live.race.world, 1).throttle).toBe(1);
});

test('what a frame leaves over is the interpolation between ticks', () => {
  const live = running();
  live.advance(1.25 / 120);
  expect(live.clock.alpha).toBeCloseTo(0.25, 9);
});

test('a pause stops the clock and releases the controls, and resuming counts down first', () => {
  const live = running();
  const { hash } = live.race.report();
  live.drive(1, { ...NEUTRAL, throttle: 1, steer: -1 });
  live.pause();
  live.advance(0.2);
  expect(live.commandOf(1)).toEqual(NEUTRAL);
  expect(hudOf(live).paused).toBe(true);

  live.resume();
  const counts = new Set();
  while (live.clock.interruption) {
    counts.add(hudOf(live).resumeCount);
    live.advance(1 / 60);
  }
  expect([...counts]).toEqual([3, 2, 1]);
  expect(live.race.report().hash).toBe(hash);
});

test('a pause stops the start lights', () => {
  const live = new LiveRace(running().race.setup);
  live.pause();
  for (let i = 0; i < 20; i++) live.advance(0.2);
  expect(hudOf(live).lights).toBe(3);
});

test('changed simulation tuning marks a race for good, and camera tuning does not', () => {
  const live = running();
  const { tuning } = live.race.world;
  live.tune({ 'handling.grip': tuning.handling.grip });
  live.tune({ [`camera.${Object.keys(tuning.camera)[0]}`]: 0.123 });
  expect(live.marked).toBe(false);
  live.tune({ 'handling.grip': 20 });
  live.tune({});
  expect(live.marked).toBe(true);
});

test('a tuner who goes back sees the same driving again, under the values as they are now', () => {
  const live = running();
  for (const steer of [0, 1, -0.5]) {
    live.drive(1, { ...NEUTRAL, throttle: 1, steer });
    for (let frame = 0; frame < 4; frame++) live.advance(0.25);
  }
  const first = live.race.report();
  const again = () => {
    live.goTo(30);
    live.goTo(360);
    return live.race.report();
  };
  expect(again()).toEqual(first);
  live.tune({ 'handling.grip': 6 });
  expect(Math.abs(again().cars[0].y - first.cars[0].y)).toBeGreaterThan(1);
  expect(readCommand(live.race.world, 1).steer).toBeCloseTo(-0.5, 1);
});
