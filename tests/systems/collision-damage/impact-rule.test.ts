import { describe, expect, test } from 'vitest';
import { createTuning } from '../../../components/tuning';
import { judgeImpact } from '../../../systems/collision-damage/impact-rule';

const rules = createTuning().damage;
const SOUND = {
  running: true,
  firstTick: false,
  against: 'barrier',
  normalX: 0,
  normalY: 1,
  impulse: 100_000,
  massKg: 1000,
  speed: 20,
  secondsSinceHit: Infinity,
  damage: 0,
};
const judge = (change) => judgeImpact({ ...SOUND, ...change }, rules);
const NOT_FINITE = [NaN, Infinity, -Infinity];

// The field, values that count, values that do not, and the reason for those.
describe.each([
  ['running', [true], [false], 'not-running'],
  ['firstTick', [false], [true], 'first-tick'],
  ['against', ['barrier', 'chassis'], ['other'], 'bodies'],
  ['normalX', [-1, 0, 1], NOT_FINITE, 'normal'],
  ['normalY', [-1, 0, 1], NOT_FINITE, 'normal'],
  ['impulse', [1e7], [-1e-9, 1e7 + 1e-6, ...NOT_FINITE], 'impulse'],
  ['massKg', [50, 10_000], [49.999, 10_000.001, 0, ...NOT_FINITE], 'mass'],
  ['speed', [11, 100], [10.999, 100.001, -20, ...NOT_FINITE], 'speed'],
  ['impulse', [3600], [3599.999, 0], 'too-gentle'],
  ['secondsSinceHit', [0.4, Infinity], [0.3999, 0, NaN, -Infinity], 'cooldown'],
  ['damage', [0, 0.5999], [0.6, 0.61, ...NOT_FINITE], 'cap'],
])('%s', (field, counted, rejected, reason) => {
  test.each(counted)('counts at %s', (value) => {
    expect(judge({ [field]: value }).counted).toBe(true);
  });

  test.each(rejected)(`is rejected as ${reason} at %s`, (value) => {
    expect(judge({ [field]: value })).toEqual({ counted: false, reason });
  });
});

test.each([
  [3.6, 0.03],
  [16.1, 0.08],
  [28.6, 0.13],
  [90, 0.13],
])('a hit of %d m/s adds %d', (deltaV, added) => {
  expect(judge({ impulse: deltaV * 1000 }).added).toBeCloseTo(added, 12);
});

test('a hit near the cap adds only what is left', () => {
  expect(judge({ damage: 0.59 }).added).toBeCloseTo(0.01, 12);
});
