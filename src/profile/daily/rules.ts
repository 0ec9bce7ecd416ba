import { asShown } from '../../../systems/model/shown';
import { betterMedal, type Medal } from '../career/medals';
import { medalPrize, type Award } from '../finish/award';
import type { DailyRecord, Profile } from '../profile';
import type { DailyEntry } from './entry';

/** For a day's gold. */
export const DAILY_CREDITS = 120;

const UNDRIVEN: DailyRecord = { medal: 0, best: null };

export const dailyRecord = (profile: Profile, day: string): DailyRecord =>
  profile.dailies[day] ?? UNDRIVEN;

export const dailyMedal = ({ thresholds }: DailyEntry, seconds: number): Medal =>
  thresholds.filter((threshold) => asShown(seconds) <= asShown(threshold)).length as Medal;

export function settleDaily(before: Profile, entry: DailyEntry, seconds: number): Award {
  const had = dailyRecord(before, entry.day);
  const medal = dailyMedal(entry, seconds);
  const record = {
    medal: betterMedal(had.medal, medal),
    best: Math.min(had.best ?? Infinity, seconds),
  };
  return {
    profile: { ...before, dailies: { ...before.dailies, [entry.day]: record } },
    medal,
    rewards: medalPrize(DAILY_CREDITS, had.medal, medal),
  };
}
