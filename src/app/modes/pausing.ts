import type { Menus } from '../../menus';
import type { Offer } from '../../menus/intents';
import type { LiveRace } from '../../race/live/live-race';
import type { Intent } from './mode';

export type PauseMenus = Pick<Menus, 'page' | 'showPause' | 'close'>;

/** Whether the restart control is heard. It is not on a page that was opened from these. */
export const mayRestart = ({ page }: PauseMenus): boolean =>
  page === null || page === 'pause' || page === 'results';

/** Pauses or resumes, if that is what the intent asks. Returns whether it was. */
export function pauseOrResume(
  { kind }: Intent,
  live: LiveRace,
  menus: PauseMenus,
  offers: () => Offer[],
): boolean {
  if (kind === 'resume' || (kind === 'pause' && menus.page === 'pause')) {
    menus.close();
    live.resume();
    return true;
  }
  if (kind !== 'pause' && kind !== 'interrupt' && kind !== 'back') return false;
  if (menus.page === null) {
    live.pause();
    menus.showPause(offers());
  }
  return true;
}
