import type { FunctionComponent, JSX } from 'preact';
import { t } from '../../text';
import { MenuContext, useMenus, type MenuController } from '../controller';
import type { Page } from '../navigation';
import { CareerPage } from '../pages/career';
import { ChallengesPage } from '../pages/challenges';
import { ChampionshipsPage } from '../pages/championships';
import { GaragePage } from '../pages/garage';
import { MainPage } from '../pages/main';
import { PausePage } from '../pages/pause';
import { ProfilePage } from '../pages/profile';
import { QuickRacePage } from '../pages/quick-race';
import { ResultsPage } from '../pages/results';
import { SettingsPage } from '../pages/settings';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

const Hosted: FunctionComponent = () => <>{useMenus().overlay}</>;

const PAGES: Readonly<Record<Page, FunctionComponent>> = {
  main: MainPage,
  'quick-race': QuickRacePage,
  career: CareerPage,
  championships: ChampionshipsPage,
  challenges: ChallengesPage,
  garage: GaragePage,
  results: ResultsPage,
  pause: PausePage,
  settings: SettingsPage,
  profile: ProfilePage,
  editor: Hosted,
  shared: Hosted,
};

function Toasts({ menus }: { menus: MenuController }): JSX.Element {
  return (
    <div class="toasts" role="status">
      {menus.toasts.map((toast) => (
        <div class="toast" key={toast.message}>
          <p>{toast.message}</p>
          {toast.action && (
            <Button
              tone="primary"
              onPress={() => {
                menus.dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          <Button tone="quiet" label={t('menu.dismiss')} onPress={() => menus.dismiss(toast)}>
            <Icon name="close" />
          </Button>
        </div>
      ))}
    </div>
  );
}

export function Shell({ menus }: { menus: MenuController }): JSX.Element {
  const { page } = menus;
  const { status, profile } = menus.services.saves;
  const OpenPage = page && PAGES[page];
  const overRace = page === null || page === 'pause';
  return (
    <MenuContext.Provider value={menus}>
      <div class="menus" data-page={page ?? 'none'} data-motion={profile.settings.reducedMotion}>
        {status.kind === 'not-saving' && (
          <p class={overRace ? 'save-warning brief' : 'save-warning'} role="alert">
            {overRace ? t('menu.notSaving') : status.message}
          </p>
        )}
        {OpenPage ? <OpenPage /> : menus.overlay}
        {menus.dialog}
        <Toasts menus={menus} />
      </div>
    </MenuContext.Provider>
  );
}
