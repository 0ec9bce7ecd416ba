import { expect, test } from 'vitest';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { applyChange } from '../../src/profile/save/change';
import { settleFinish } from '../../src/profile/finish/finish';
import { nextRound, runOf, seriesTable, trophiesOf } from '../../src/profile/career/grand-prix';
import { NEW_PROFILE } from '../../src/profile/profile';
import { SERIES } from '../../src/profile/career/series';
import { say } from '../../src/text';
import { after, finishIn, reloaded } from './finishes';

const start = (profile, seed = 1, difficulty = 'normal') =>
  applyChange(profile, { kind: 'start-series', series: 'club', seed, difficulty });

const placed = (profile, ...places) =>
  places.reduce((it, place) => after(it, finishIn(nextRound(it, 'club'), { place })), profile);

const table = (profile) => seriesTable(profile, 'club', runOf(profile, 'club'));

test('three series of four rounds cover the first twelve circuits', () => {
  const calendars = Object.values(SERIES).map(({ circuits }) => circuits);
  expect(calendars.map(({ length }) => length)).toEqual([4, 4, 4]);
  expect(calendars.flat().sort()).toEqual(BUILT_IN_IDS.slice(0, 12).toSorted());
});

test('points go by finishing place', () => {
  const rows = table(placed(start(NEW_PROFILE), 3));
  expect(rows.map(({ points }) => points)).toEqual([10, 8, 6, 5, 4, 3, 2, 1]);
  expect(rows[2]).toMatchObject({ name: 'You', isPlayer: true, places: [3] });
});

test('a tie on points goes to more wins, then to the latest round', () => {
  const leaders = (...places) =>
    table(placed(start(NEW_PROFILE), ...places)).map((row) => row.driver);
  expect(leaders(2, 1).slice(0, 2)).toEqual([0, 1]);
  expect(leaders(1, 2).slice(0, 2)).toEqual([1, 0]);
  // 10 + 4 with a win, against 6 + 8 without one.
  expect(leaders(1, 5).slice(1, 3)).toEqual([0, 2]);
});

test('a finished round stands, through a reload and a second attempt', () => {
  const begun = start(NEW_PROFILE);
  const entry = nextRound(begun, 'club');
  const profile = reloaded(after(begun, finishIn(entry, { place: 6 })));
  expect(nextRound(profile, 'club').round).toBe(1);
  const again = settleFinish(profile, finishIn(entry, { place: 1 }));
  expect(again.profile).toBe(profile);
  expect(say(again.summary.reason)).toMatch(/result stands/);
});

test("the rivals' final order refines the table, but cannot move the player or enter a round", () => {
  const begun = start(NEW_PROFILE);
  const classify = (profile, order) =>
    applyChange(profile, { kind: 'classify', entry: nextRound(begun, 'club'), order });
  const profile = placed(begun, 2);
  const refined = [1, 0, 7, 6, 5, 4, 3, 2];
  expect(runOf(classify(profile, refined), 'club').rounds).toEqual([refined]);
  expect(classify(profile, [0, 1, 2, 3, 4, 5, 6, 7])).toBe(profile);
  expect(classify(begun, refined)).toBe(begun);
});

test('a round of an abandoned run does not count towards the next', () => {
  const first = start(NEW_PROFILE);
  const second = start(first, 2);
  expect(after(second, finishIn(nextRound(first, 'club')))).toBe(second);
});

test('the top three of a whole series take a trophy, and the best per difficulty is kept', () => {
  expect(trophiesOf(placed(start(NEW_PROFILE), 1, 1, 1), 'club')).toEqual({});
  expect(trophiesOf(placed(start(NEW_PROFILE), 4, 4, 4, 4), 'club')).toEqual({});
  let profile = placed(start(NEW_PROFILE), 2, 2, 2, 2);
  expect(nextRound(profile, 'club')).toBeNull();
  profile = placed(start(profile, 2), 3, 3, 3, 3);
  profile = placed(start(profile, 3, 'ace'), 1, 1, 1, 1);
  profile = applyChange(start(profile, 4), { kind: 'abandon-series', series: 'club' });
  expect(trophiesOf(profile, 'club')).toEqual({ normal: 2, ace: 3 });
});
