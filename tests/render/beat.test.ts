import { expect, test, vi } from 'vitest';
import { briskly } from '../../src/render/hud/frame';

test('an instrument waits for the beat, unless the picture stands still or is about to', () => {
  const update = vi.fn();
  const instrument = briskly(update);
  const hud = {};
  const isUpdated = (tick, { seconds = 1 / 60, last = false } = {}) => {
    update.mockClear();
    instrument({ race: { clock: { tick } }, hud, seconds, frame: { last } });
    return update.mock.calls.length > 0;
  };
  expect([0, 2, 4, 6, 8, 10].map((tick) => isUpdated(tick))).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
  ]);
  expect(isUpdated(11, { last: true })).toBe(true);
  expect(isUpdated(11, { seconds: 0 })).toBe(true);
});
