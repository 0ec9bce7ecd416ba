import { expect, test } from 'vitest';
import { skidPad } from '../../support/circuits';
import { carAt, humanRaceAtGo, tickFor } from '../../support/races';

const pad = skidPad();

function controlsAfter(seconds, command) {
  const race = humanRaceAtGo(pad, [carAt(0, 0, 0, 0)]);
  for (const [axis, value] of Object.entries(command)) race.world.command[axis][1] = value;
  tickFor(race, seconds);
  const { throttle, brake, steer } = race.world.controls;
  return [throttle[1], brake[1], steer[1]];
}

test('commands are clamped to their range', () => {
  expect(controlsAfter(1, { throttle: 7, brake: 7, steer: 7 })).toEqual([1, 1, 1]);
  expect(controlsAfter(1, { throttle: -7, brake: -7, steer: -7 })).toEqual([0, 0, -1]);
});

test.each([NaN, Infinity, -Infinity])('a command of %d is 0', (value) => {
  expect(controlsAfter(1, { throttle: value, brake: value, steer: value })).toEqual([0, 0, 0]);
});

test('throttle slews at 4/s, steering is smoothed, and braking is immediate', () => {
  const [throttle, brake, steer] = controlsAfter(0.05, { throttle: 1, brake: 1, steer: 1 });
  expect(throttle).toBeCloseTo(0.2, 9);
  expect(brake).toBe(1);
  expect(steer).toSatisfy((value) => value > 0.1 && value < 0.6);
});
