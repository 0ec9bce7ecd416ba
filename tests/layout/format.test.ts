import { expect, it } from 'vitest';
import { formatDelta, formatSpeed, formatTime } from '../../src/layout/format';

it.each([
  [0, '0:00.000'],
  [62.3454, '1:02.345'],
  [59.9996, '1:00.000'],
  [3599.9996, '1:00:00.000'],
  [3725.5, '1:02:05.500'],
])('a time of %f s rounds to the millisecond and carries: %s', (seconds, text) => {
  expect(formatTime(seconds)).toBe(text);
});

it.each([null, NaN, Infinity, -1])('%s is no time, and shows as dashes', (seconds) => {
  expect(formatTime(seconds)).toBe('-:--.---');
});

it.each([
  [0.4124, 3, '+0.412'],
  [-1.25, 2, '-1.25'],
  [-0.0001, 3, '+0.000'],
  [59.96, 1, '+1:00.0'],
  [-62.345, 3, '-1:02.345'],
  [NaN, 3, '-'],
] as const)('a difference of %f s to %i places is %s', (seconds, decimals, text) => {
  expect(formatDelta(seconds, decimals)).toBe(text);
});

it('speed is whole and unsigned, in either unit', () => {
  expect([formatSpeed(27.78, 'kmh'), formatSpeed(-26.82, 'mph')]).toEqual(['100', '60']);
  expect(formatSpeed(NaN, 'kmh')).toBe('0');
});
