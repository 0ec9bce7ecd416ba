import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { linkedDay, today } from '../../src/menus/daily/days';
import { earnedBy } from '../../src/profile/achievements/achievements';
import { drawDaily } from '../../src/profile/daily/draw';
import { dailyEntry } from '../../src/profile/daily/enter';
import { DAILY_CREDITS, dailyRecord } from '../../src/profile/daily/rules';
import { settleFinish } from '../../src/profile/finish/finish';
import { NEW_PROFILE, STOCK_CAR } from '../../src/profile/profile';
import { after, finishIn, reloaded } from './finishes';
import { circuitOf, drive } from './season-runs';

const entryOn = (day) => dailyEntry(day, circuitOf(`daily-${day}`));
const MARCH = Array.from({ length: 31 }, (_, i) => `2026-03-${String(i + 1).padStart(2, '0')}`);

afterEach(() => vi.useRealTimers());

test('a day keeps its car and weather in every release, and a month has every car and some rain', () => {
  const drawn = MARCH.map(drawDaily).map(({ loan, weather }) => [loan.model, weather]);
  expect(drawn.slice(0, 4).join(' ')).toMatchInlineSnapshot(
    `"tourer,dry sprinter,dry lightweight,dry prototype,dry"`,
  );
  expect(new Set(drawn.flat())).toEqual(new Set([...CAR_IDS, 'dry', 'rain']));
});

test('everybody drives the same lap, whatever they own', () => {
  const entry = entryOn(MARCH[0]);
  const cars = Object.fromEntries(CAR_IDS.map((id) => [id, { ...STOCK_CAR, engine: 3, grip: 3 }]));
  const [poor, rich] = [NEW_PROFILE, { ...NEW_PROFILE, cars, selectedCar: 'prototype' }].map(
    (profile) => drive(profile, entry, 'newcomer').finish.result.timeSeconds,
  );
  expect(rich).toBe(poor);
});

test('an ace wins gold on days far apart, which earns Golden Days, and an easy rival wins none', () => {
  let profile = NEW_PROFILE;
  for (const day of ['2026-11-30', '2026-01-01', '2026-06-15']) {
    expect(earnedBy(profile)).toEqual([]);
    const entry = entryOn(day);
    profile = after(profile, drive(profile, entry, 'easy').finish);
    expect(dailyRecord(profile, day).medal).toBeLessThan(3);
    profile = reloaded(after(profile, drive(profile, entry, 'ace').finish));
  }
  expect(earnedBy(profile)).toEqual(['goldenDays']);
});

test('nothing pays twice: whatever the laps, each day has paid for its best medal', () => {
  const laps = fc.array(
    fc.tuple(fc.constantFrom(...MARCH.slice(0, 3)), fc.integer({ min: 35, max: 65 })),
  );
  fc.assert(
    fc.property(laps, (list) => {
      let profile = NEW_PROFILE;
      let paid = 0;
      for (const [day, timeSeconds] of list) {
        const entry = { kind: 'daily', day, ...drawDaily(day), thresholds: [60, 50, 40] };
        const settled = settleFinish(profile, finishIn(entry, { timeSeconds }));
        paid += settled.summary.payout.find((it) => it.label.key === 'payout.prize')?.credits ?? 0;
        profile = reloaded(settled.profile);
      }
      const due = MARCH.map((day) => {
        const best = Math.min(...list.filter(([on]) => on === day).map(([, seconds]) => seconds));
        return DAILY_CREDITS * (best <= 40 ? 1 : best <= 50 ? 0.75 : best <= 60 ? 0.5 : 0);
      });
      expect(paid).toBe(due.reduce((a, b) => a + b));
    }),
    { seed: 18, numRuns: 50 },
  );
});

test('the day turns at midnight UTC, and a link leads only to a real day that has come', () => {
  vi.useFakeTimers({ now: new Date('2026-03-10T19:30-05:00') });
  expect(today()).toBe('2026-03-11');
  for (const day of ['2026-03-11', '2026-01-01']) {
    for (const tail of ['', '.', ')%20']) expect(linkedDay(`#daily=${day}${tail}`)).toBe(day);
  }
  for (const bad of [
    '2026-03-12',
    '2026-02-30',
    '2025-12-31',
    '2026-03-011',
    '2026-3-1',
    '',
    '<b>',
  ]) {
    expect(linkedDay(`#daily=${bad}`), bad).toBeNull();
  }
});
