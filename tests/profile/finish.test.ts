import { describe, expect, test } from 'vitest';
import { message } from '../../src/formats/message';
import { applyChange } from '../../src/profile/save/change';
import { settleFinish } from '../../src/profile/finish/finish';
import { COUNT_CAP, NEW_PROFILE } from '../../src/profile/profile';
import { after, finishIn, quick, OUTING, VENUE } from './finishes';
import { recordIn } from '../../src/profile/records/by-car';

const summaryOf = (...args) => settleFinish(NEW_PROFILE, finishIn(...args)).summary;

describe('a finish pays', () => {
  test('a base, pace, a clean race and the rivals beaten, itemised', () => {
    const finish = finishIn(quick({ difficulty: 'hard' }), { place: 3 });
    const { profile, summary } = settleFinish(NEW_PROFILE, finish);
    expect(summary.payout).toEqual([
      { label: message('payout.finish'), credits: 60 },
      { label: message('payout.pace'), credits: 17 },
      { label: message('payout.clean'), credits: 15 },
      { label: message('payout.beaten', { count: 5, difficulty: 'hard' }), credits: 45 },
    ]);
    expect([summary.credits, profile.credits]).toEqual([137, 137]);
  });

  test('no clean bonus after a recovery', () => {
    expect(summaryOf(quick()).credits - summaryOf(quick(), { recoveries: 1 }).credits).toBe(15);
  });

  test('more for harder rivals', () => {
    const pay = (difficulty) => summaryOf(quick({ difficulty }), { place: 1 }).credits;
    expect(['easy', 'normal', 'hard', 'ace'].map(pay)).toEqual([113, 134, 155, 187]);
  });

  test('in proportion to its distance', () => {
    const pay = (laps) => summaryOf(quick({ laps }), { place: 1 }).credits;
    expect(pay(50) / pay(5)).toBeCloseTo(10, 1);
  });

  test('up to the cap', () => {
    const rich = { ...NEW_PROFILE, credits: COUNT_CAP - 1 };
    expect(after(rich, finishIn(quick())).credits).toBe(COUNT_CAP);
  });
});

test.each([
  ['a time that is not finite', { timeSeconds: NaN }],
  ['a time of zero', { timeSeconds: 0 }],
  ['a time over seven days', { timeSeconds: 604_801 }],
  ['a lap missing', { lapSeconds: [60, 60] }],
  ['laps that do not add up to it', { lapSeconds: [40, 40, 30] }],
  ['a place beyond the field', { place: 9 }],
  ['negative recoveries', { recoveries: -1 }],
  ['negative time off the road', { offRoadSeconds: -1 }],
])('a result with %s changes nothing', (_, result) => {
  const { profile, summary } = settleFinish(NEW_PROFILE, finishIn(quick(), result));
  expect(profile).toBe(NEW_PROFILE);
  expect(summary.kind).toBe('unranked');
});

describe('records', () => {
  test('are kept per event, lap count and circuit, beside the best lap and the finishes', () => {
    const { records } = after(
      NEW_PROFILE,
      finishIn(quick(), { timeSeconds: 99 }),
      finishIn(quick(), { timeSeconds: 120 }),
      finishIn(quick({ laps: 1 }), { timeSeconds: 36 }),
      finishIn(quick({ race: 'time-attack' }), { timeSeconds: 31, bestSplits: [10, 31] }),
      finishIn(quick(), { timeSeconds: 60 }, { ...VENUE, key: 'reversed' }),
    );
    expect(records[VENUE.key]).toEqual({
      byCar: { 'starter/dry': expect.anything() },
      name: 'Oval',
      finishes: 4,
      bestLapSeconds: 31,
      bestSplits: [10, 31],
      bestTimes: { 'race:3': 99, 'race:1': 36, 'time-attack:1': 31 },
    });
    expect(records.reversed.bestTimes).toEqual({ 'race:3': 60 });
  });

  test('are announced when beaten, and not when equalled', () => {
    const profile = after(NEW_PROFILE, finishIn(quick()));
    expect(settleFinish(profile, finishIn(quick())).summary.records).toEqual([]);
    const uneven = finishIn(quick(), { lapSeconds: [42, 40, 38] });
    expect(settleFinish(profile, uneven).summary.records).toEqual([
      { of: 'lap', seconds: 38, previousSeconds: 40 },
    ]);
  });

  test('take a better practice lap, which pays nothing and is no finish', () => {
    const lap = (seconds) => ({
      kind: 'lap',
      venue: VENUE,
      outing: OUTING,
      seconds,
      splits: [9, 30],
    });
    const profile = [30, 35, NaN].map(lap).reduce(applyChange, NEW_PROFILE);
    expect(profile.records[VENUE.key]).toMatchObject({
      bestLapSeconds: 30,
      bestSplits: [9, 30],
      finishes: 0,
    });
    expect(profile.credits).toBe(0);
  });
});

test('a win or a podium needs somebody beaten', () => {
  const { totals } = after(
    NEW_PROFILE,
    finishIn(quick({ rivals: 0 })),
    finishIn(quick(), { cars: 2 }),
    finishIn(quick(), { place: 3, recoveries: 1 }),
    finishIn(quick(), { place: 1 }),
  );
  expect(totals).toMatchObject({ finishes: 4, wins: 1, podiums: 2, cleanRaces: 3, metres: 12_000 });
});

test('a race in a shower keeps its time, but no lap, which may have been dry', () => {
  const finish = finishIn(quick({ weather: 'shower' }));
  const outing = { ...OUTING, weather: 'shower' };
  const { profile, summary } = settleFinish(NEW_PROFILE, { ...finish, outing });
  expect(summary.records.map(({ of }) => of)).toEqual(['time']);
  expect(recordIn(profile.records[VENUE.key], outing).lap).toBeNull();
});

test('being put out is neither a finish nor a clean race', () => {
  const finish = finishIn(quick(), { eliminated: true, lapSeconds: [], place: 8 });
  const { profile, summary } = settleFinish(NEW_PROFILE, finish);
  expect(summary.kind).toBe('ranked');
  expect(profile.totals).toMatchObject({ finishes: 0, cleanRaces: 0 });
});
