import { cloneElement, isValidElement, type FunctionComponent } from 'preact';
import { useMenus } from '../controller';
import type { Page } from '../navigation';
import { MainPage } from '../pages/main';
import { PausePage } from '../pages/pause';
import { ResultsPage } from '../pages/results';

/** A page whose content a mode has set. Preact would not redraw the very same element. */
const Hosted: FunctionComponent = () => {
  const { overlay } = useMenus();
  return isValidElement(overlay) ? cloneElement(overlay) : overlay;
};

/** A first race needs no others. */
export const FIRST_PAGES = {
  main: MainPage,
  pause: PausePage,
  results: ResultsPage,
  editor: Hosted,
  shared: Hosted,
  room: Hosted,
  party: Hosted,
};

export const LATER_PAGES: Readonly<
  Record<Exclude<Page, keyof typeof FIRST_PAGES>, () => Promise<FunctionComponent>>
> = {
  'quick-race': async () => (await import('../pages/quick-race')).QuickRacePage,
  career: async () => (await import('../pages/career')).CareerPage,
  season: async () => (await import('../season/page')).SeasonPage,
  daily: async () => (await import('../daily/page')).DailyPage,
  achievements: async () => (await import('../achievements/page')).AchievementsPage,
  championships: async () => (await import('../pages/championships')).ChampionshipsPage,
  challenges: async () => (await import('../pages/challenges')).ChallengesPage,
  friends: async () => (await import('../friends')).FriendsPage,
  coach: async () => (await import('../coach/page')).CoachPage,
  garage: async () => (await import('../pages/garage')).GaragePage,
  settings: async () => (await import('../pages/settings')).SettingsPage,
  profile: async () => (await import('../pages/profile')).ProfilePage,
};
