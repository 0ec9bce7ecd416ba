import { expect, it } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { firstOf, withAutomaticThrottle } from '../../../src/platform/input/actions';
import { TapLatch } from '../../../src/platform/input/tap-latch';

const LEFT = { ...NEUTRAL, steer: -1 };

it.each([
  [30, 1],
  [60, 1],
  [144, 2],
  [360, 3],
])('a tap between frames at %i Hz lasts %i frames, so a tick sees it', (hertz, frames) => {
  const taps = new TapLatch();
  taps.note(LEFT);
  const steering = Array.from({ length: 6 }, () => taps.take(1.0001 / hertz).steer);
  expect(steering.filter((steer) => steer === -1)).toHaveLength(frames);
});

it('two devices share the controls, and the first wins where both use one', () => {
  const gamepad = { ...NEUTRAL, steer: 0.3, throttle: 0.5 };
  expect(firstOf(LEFT, gamepad)).toEqual({ ...NEUTRAL, steer: -1, throttle: 0.5 });
});

it('automatic throttle is full, and lifts under braking so that the car can reverse', () => {
  expect(withAutomaticThrottle(LEFT)).toEqual({ ...LEFT, throttle: 1 });
  expect(withAutomaticThrottle({ ...NEUTRAL, brake: 0.2 }).throttle).toBe(0);
});
