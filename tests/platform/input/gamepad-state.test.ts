import { expect, it } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { GamepadState, stickSteer } from '../../../src/platform/input/gamepad-state';
import { DEFAULT_BINDINGS } from '../../../src/profile/settings/bindings';

const { buttons } = DEFAULT_BINDINGS;

const reading = (levels = {}, axes = [0, 0]) => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, i) => ({
    value: levels[i] ?? 0,
    pressed: levels[i] > 0,
  })),
});

it('a stick has a dead zone, then steers smoothly to full lock', () => {
  expect([0, 0.13, -0.13, NaN, undefined, 0.97, -1].map(stickSteer)).toEqual([
    0, 0, 0, 0, 0, 1, -1,
  ]);
  for (let axis = 0.14; axis < 0.95; axis += 0.01) {
    const step = stickSteer(axis + 0.01) - stickSteer(axis);
    expect(step).toBeGreaterThan(0);
    expect(step).toBeLessThan(0.02);
  }
});

it('triggers are analogue, and the D-pad steers too', () => {
  const state = new GamepadState();
  state.read(reading({ 7: 0.525, 6: 0.03, 14: 1, 0: 1 }));
  expect(state.command(buttons)).toEqual({
    ...NEUTRAL,
    throttle: expect.closeTo(0.5),
    steer: -1,
    nitro: true,
  });
});

it('a held button is one press', () => {
  const state = new GamepadState();
  const presses = [{ 3: 1 }, { 3: 1 }, {}, { 3: 1 }].map((levels) => state.read(reading(levels)));
  expect(presses).toEqual([[3], [], [], [3]]);
});

it('a trigger held through an interruption stays released until pulled afresh', () => {
  const state = new GamepadState();
  state.read(reading({ 7: 1 }));
  state.releaseAll();
  const throttle = (value) => (state.read(reading({ 7: value })), state.command(buttons).throttle);
  expect([1, 0.4, 0, 1].map(throttle)).toEqual([0, 0, 0, 1]);
});

it('a held direction moves a menu once, waits, and then repeats', () => {
  const state = new GamepadState();
  state.read(reading({}, [0.3, 0.9]));
  const times = [0, 0.1, 0.39, 0.41, 0.45, 0.55];
  expect(times.filter((now) => state.menuDirection(now) === 'down')).toEqual([0, 0.41, 0.55]);
});

it('steering that is still held when a menu opens moves nothing in it', () => {
  const state = new GamepadState();
  state.read(reading({}, [-1, 0]));
  state.holdDirection();
  expect(state.menuDirection(5)).toBeNull();
  state.read(reading({ 15: 1 }));
  expect(state.menuDirection(6)).toBe('right');
});
