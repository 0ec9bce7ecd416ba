import { message } from '../../../formats/message';
import type { Menus } from '../../../menus';
import type { Saves } from '../../../platform/storage/saves';
import { earnedBy } from '../../../profile/achievements/achievements';
import { featsOf, newFeats } from '../../../profile/achievements/feats';
import { DrivingWatch } from '../../../profile/achievements/watch';
import type { LiveRace } from '../../../race/live/live-race';

export interface AchievementParts {
  saves: Pick<Saves, 'profile' | 'apply'>;
  menus: Pick<Menus, 'notify'>;
}

/** Watches a race from now on. Call what it returns once a finish that counts has been saved. */
export function watchForAchievements(
  { saves, menus }: AchievementParts,
  live: LiveRace,
  car: number,
): () => void {
  const watch = new DrivingWatch(live, car);
  const had = earnedBy(saves.profile);
  return () => {
    const feats = newFeats(saves.profile, featsOf(watch));
    if (Object.keys(feats).length > 0) void saves.apply({ kind: 'feats', feats });
    const names = earnedBy(saves.profile)
      .filter((id) => !had.includes(id))
      .map((id) => message(`achievement.${id}`));
    if (names.length > 0)
      menus.notify(message('achievement.earned', { count: names.length, names }));
  };
}
