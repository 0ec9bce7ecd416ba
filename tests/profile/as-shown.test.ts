import { expect, test } from 'vitest';
import { EVENTS } from '../../src/profile/career/events';
import { judge, targetsOf } from '../../src/profile/career/medals';
import { OBJECTIVES } from '../../src/profile/career/objective';
import { settleFinish } from '../../src/profile/finish/finish';
import { NEW_PROFILE } from '../../src/profile/profile';
import { say } from '../../src/text';
import { after, finishIn, medalFinish, quick } from './finishes';

test.each(EVENTS.filter(({ objective }) => objective !== 'clean'))(
  'event $id is won by exactly the figures that read as its target',
  (event) => {
    const shown = (value) => say(OBJECTIVES[event.objective].format(value));
    const gold = targetsOf(event).thresholds[2];
    for (const over of [7e-16, 0.0004, 0.0006, 0.004, 0.006]) {
      const { medal } = judge(event, medalFinish(event.id, 3, over).result);
      expect(medal === 3).toBe(shown(gold + over) === shown(gold));
    }
  },
);

test('a finish that reads as the time limit is in time', () => {
  const event = EVENTS.find(({ objective }) => objective === 'clean');
  const { result } = medalFinish(event.id, 3);
  const inTime = (over) =>
    judge(event, { ...result, timeSeconds: result.timeSeconds + over }).inTime;
  expect([0.0004, 0.0006].map(inTime)).toEqual([true, false]);
});

test('a time that reads the same as the record is no new record', () => {
  const lap = (timeSeconds) => finishIn(quick({ laps: 1 }), { timeSeconds });
  const profile = after(NEW_PROFILE, lap(40.0004));
  expect(settleFinish(profile, lap(39.9996)).summary.records).toEqual([]);
  expect(settleFinish(profile, lap(39.9994)).summary.records).toHaveLength(2);
});
