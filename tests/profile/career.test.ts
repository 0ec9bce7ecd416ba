import { describe, expect, test } from 'vitest';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import {
  cupStanding,
  eventAfter,
  eventLock,
  medalIn,
  suggestedEvent,
} from '../../src/profile/career/career';
import { CAREER_PATH, CUPS, EVENTS } from '../../src/profile/career/events';
import { settleFinish } from '../../src/profile/finish/finish';
import { targetsOf } from '../../src/profile/career/medals';
import { NEW_PROFILE, STOCK_CAR } from '../../src/profile/profile';
import { say } from '../../src/text';
import { after, finishIn, medalFinish } from './finishes';

const OPEN = {
  ...NEW_PROFILE,
  cars: { starter: STOCK_CAR, sprinter: STOCK_CAR },
  events: Object.fromEntries(EVENTS.map(({ id }) => [id, { medal: 1, best: null }])),
};

const medalFor = (finish) => settleFinish(OPEN, finish).summary.event.medal;
const bronzes = (...ids) => after(NEW_PROFILE, ...ids.map((id) => medalFinish(id, 1)));
const paid = (profile, finish) =>
  Object.fromEntries(
    settleFinish(profile, finish).summary.payout.map((it) => [say(it.label), it.credits]),
  );

test('Next stays in a cup, until its next round calls for a car that is not owned', () => {
  expect(eventAfter(bronzes(0, 1), EVENTS[1]).id).toBe(2);
  expect(eventAfter(bronzes(0, 1, 2), EVENTS[2]).id).toBe(6);
  const beforeFinal = bronzes(0, 1, 2, 3, 4);
  expect(eventAfter(beforeFinal, EVENTS[4]).id).toBe(6);
  const cars = { ...beforeFinal.cars, tourer: STOCK_CAR };
  expect(eventAfter({ ...beforeFinal, cars }, EVENTS[4]).id).toBe(5);
});

test("a finish reports its cup's trophy only when it wins or betters it", () => {
  const trophy = (profile, id, medal) =>
    settleFinish(profile, medalFinish(id, medal)).summary.event.trophy;
  expect(trophy(bronzes(0), 1, 3)).toBe(0);
  expect(trophy(bronzes(0, 1), 2, 3)).toBe(1);
  expect(trophy(bronzes(0, 1, 2), 2, 3)).toBe(0);
  expect(trophy(after(bronzes(0, 1, 2), medalFinish(0, 2), medalFinish(1, 3)), 2, 3)).toBe(2);
  expect(trophy(bronzes(0, 1, 2), 6, 3)).toBe(0);
});

test.each([
  [0, null],
  [40, { item: 'grip', car: 'starter', level: 1 }],
  [140, { item: 'engine', car: 'starter', level: 1 }],
  [300, null],
  [590, { item: 'car', car: 'sprinter' }],
  [610, null],
])('a first medal on top of %i credits names what it has made affordable', (credits, purchase) => {
  const { summary } = settleFinish({ ...NEW_PROFILE, credits }, medalFinish(0, 1));
  expect(summary.affordable).toEqual(purchase);
});

test('the career is two cups of three rounds and six challenges, with permanent ids', () => {
  expect(EVENTS.map((e) => [e.id, e.needs, e.laps, e.objective, !!e.field, e.credits])).toEqual([
    [0, null, 1, 'time', true, 100],
    [1, 0, 2, 'time', true, 150],
    [2, 1, 3, 'time', true, 225],
    [3, 2, 2, 'clean', true, 200],
    [4, 3, 2, 'time', true, 250],
    [5, 4, 4, 'endurance', true, 350],
    [6, null, 1, 'time', false, 100],
    [7, 0, 2, 'clean', false, 125],
    [8, 1, 2, 'precision', false, 150],
    [9, 1, 3, 'consistency', false, 150],
    [10, 2, 2, 'time', false, 200],
    [11, 4, 6, 'endurance', false, 300],
  ]);
  expect(CUPS.map(({ rounds }) => rounds.join())).toEqual(['0,1,2', '3,4,5']);
});

test('the career starts on Proving Ground and visits the first twelve circuits', () => {
  expect(suggestedEvent(NEW_PROFILE).circuit).toBe('proving-ground');
  expect(CAREER_PATH.map(({ circuit }) => circuit).sort()).toEqual(
    BUILT_IN_IDS.slice(0, 12).toSorted(),
  );
  expect(CAREER_PATH.toSorted((a, b) => a.id - b.id)).toEqual(EVENTS);
});

describe.each(EVENTS)('in $name.key', (event) => {
  test('each threshold is inclusive, and a hundredth over it wins the medal below', () => {
    for (const medal of [1, 2, 3]) {
      expect(medalFor(medalFinish(event.id, medal))).toBe(medal);
      expect(medalFor(medalFinish(event.id, medal, 0.01))).toBe(medal - 1);
    }
  });
});

test.each([3, 7, 8, 9])('a perfect drive outside the time limit of event %i wins nothing', (id) => {
  const timeSeconds = targetsOf(EVENTS[id]).limitSeconds + 0.001;
  const { profile, summary } = settleFinish(
    OPEN,
    finishIn({ kind: 'career', event: id }, { timeSeconds }),
  );
  expect(summary.event).toMatchObject({ medal: 0, inTime: false });
  expect(profile.events[id].best).toBeNull();
});

test("an event's credits are paid on its first medal only", () => {
  const missed = after(NEW_PROFILE, medalFinish(0, 0));
  expect(paid(NEW_PROFILE, medalFinish(0, 0))).not.toHaveProperty('First medal');
  expect(paid(missed, medalFinish(0, 1))['First medal']).toBe(100);
  expect(paid(bronzes(0), medalFinish(0, 3))).not.toHaveProperty('First medal');
});

test('the cups pay 350 and 550 as their last medal is won, and not again', () => {
  expect(paid(bronzes(0, 1), medalFinish(2, 1))['Rookie Cup complete']).toBe(350);
  expect(paid(bronzes(0, 1, 2, 3, 4), medalFinish(5, 1))['Masters Cup complete']).toBe(550);
  expect(paid(bronzes(0, 1, 2), medalFinish(2, 3))).not.toHaveProperty('Rookie Cup complete');
});

test("a round's best medal is worth 3, 6 or 10 points, and a worse run takes nothing away", () => {
  const finishes = [medalFinish(0, 3), medalFinish(1, 2), medalFinish(2, 1), medalFinish(0, 0)];
  const profile = after(NEW_PROFILE, ...finishes);
  expect(cupStanding(profile, CUPS[0])).toEqual({ points: 19, maxPoints: 30, trophy: 1 });
  expect(profile.events[0]).toEqual({ medal: 3, best: targetsOf(EVENTS[0]).thresholds[2] });
});

test('a locked event says what unlocks it, and a finish in it earns nothing', () => {
  expect(say(eventLock(NEW_PROFILE, EVENTS[10]))).toBe(
    'To unlock: win a medal in Rookie Final and buy the Flick RS',
  );
  expect(say(eventLock(bronzes(0, 1, 2), EVENTS[10]))).toBe('To unlock: buy the Flick RS');
  expect(after(NEW_PROFILE, medalFinish(1, 3))).toBe(NEW_PROFILE);
});

test('a medal reports the events that it unlocks', () => {
  const { profile, summary } = settleFinish(bronzes(0), medalFinish(1, 1));
  expect(medalIn(profile, 1)).toBe(1);
  expect(summary.event.unlocked).toEqual([2, 8, 9]);
});
