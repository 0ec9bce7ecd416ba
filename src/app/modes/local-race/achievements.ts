import { message, type Message } from '../../../formats/message';
import type { Saves } from '../../../platform/storage/saves';
import { earnedBy } from '../../../profile/achievements/achievements';
import { featsOf, newFeats } from '../../../profile/achievements/feats';
import { DrivingWatch } from '../../../profile/achievements/watch';
import type { LiveRace } from '../../../race/live/live-race';

/**
 * Watches a race from now on. Call what it returns once a finish that counts has been saved: that
 * saves the race's feats, and gives the names of the achievements that it has earned.
 */
export function watchForAchievements(
  saves: Pick<Saves, 'profile' | 'apply'>,
  live: LiveRace,
  car: number,
): () => Message[] {
  const watch = new DrivingWatch(live, car);
  const had = earnedBy(saves.profile);
  return () => {
    const feats = newFeats(saves.profile, featsOf(watch));
    if (Object.keys(feats).length > 0) void saves.apply({ kind: 'feats', feats });
    return earnedBy(saves.profile)
      .filter((id) => !had.includes(id))
      .map((id) => message(`achievement.${id}`));
  };
}
