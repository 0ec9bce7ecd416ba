import { expect, test } from 'vitest';
import { settleFinish } from '../../src/profile/finish/finish';
import { NEW_PROFILE } from '../../src/profile/profile';
import { needsHelp } from '../../src/profile/settings/help';
import { finishIn, quick } from './finishes';

const set = (settings) => ({ ...NEW_PROFILE, settings: { ...NEW_PROFILE.settings, ...settings } });

test('help is offered to a new player who hits the barriers often', () => {
  expect(needsHelp(NEW_PROFILE, 3, 1)).toBe(true);
  expect(needsHelp(NEW_PROFILE, 2, 1)).toBe(false);
  expect(needsHelp(NEW_PROFILE, 4, 10)).toBe(false);
});

test('help is not offered twice, nor to an old hand or to someone who has it', () => {
  const veteran = { ...NEW_PROFILE, totals: { ...NEW_PROFILE.totals, finishes: 10 } };
  for (const profile of [set({ helpOffered: true }), set({ autoBrake: true }), veteran]) {
    expect(needsHelp(profile, 9, 1)).toBe(false);
  }
});

test('a race with help pays as one without', () => {
  const finish = finishIn(quick());
  const pay = (assisted) =>
    settleFinish(NEW_PROFILE, { ...finish, outing: { ...finish.outing, assisted } }).summary
      .credits;
  expect(pay(true)).toSatisfy((credits) => credits > 0 && credits === pay(false));
});
