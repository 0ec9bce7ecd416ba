import type { Profile } from '../profile';
import { TIERS } from '../season/calendar';
import { isCleared } from '../season/progress';

/** By permanent id, in the order shown. Each is earned once its figure reaches its goal. */
export const GOALS = {
  winner: 1,
  untouched: 3,
  onRails: 5,
  metronome: 3,
  inTheTow: 5,
  sideways: 2,
  cleanPasses: 4,
  charge: 11,
  lastGasp: 1,
  photoFinish: 1,
  comeback: 1,
  battered: 10,
  frontRunner: 5,
  hatTrick: 3,
  runaway: 150,
  survivor: 1,
  purist: 7,
  rainMaster: 7,
  giantKiller: 7,
  contrarian: 3,
  globetrotter: 4,
  allRounder: 6,
  goldenDays: 3,
  nemesis: 5,
} as const;

export type AchievementId = keyof typeof GOALS;
export const ACHIEVEMENT_IDS = Object.keys(GOALS) as AchievementId[];

/** These follow from results that the profile holds anyway. */
const DERIVED: Partial<Record<AchievementId, (profile: Profile) => number>> = {
  goldenDays: ({ dailies }) => Object.values(dailies).filter(({ medal }) => medal === 3).length,
  nemesis: (profile) => TIERS.filter((tier) => isCleared(profile, tier)).length,
};

/** From 0 to the goal: the best figure of one race, or how many `ID.PART` have been collected. */
export function progressOf(profile: Profile, id: AchievementId): number {
  const parts = Object.keys(profile.feats).filter((key) => key.startsWith(`${id}.`));
  return Math.min(GOALS[id], DERIVED[id]?.(profile) ?? profile.feats[id] ?? parts.length);
}

export const earnedBy = (profile: Profile): AchievementId[] =>
  ACHIEVEMENT_IDS.filter((id) => progressOf(profile, id) === GOALS[id]);
