import type { JSX } from 'preact';
import { t } from '../../text';
import { MenuContext, type MenuController } from '../controller';
import { DropZone } from '../files/drop-zone';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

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
  const OpenPage = page && menus.pages[page];
  const overRace = page === null || page === 'pause';
  return (
    <MenuContext.Provider value={menus}>
      <div class="menus" data-page={page ?? 'none'} data-motion={profile.settings.reducedMotion}>
        {status.kind === 'not-saving' && (
          <p class={overRace ? 'save-warning brief' : 'save-warning'} role="alert">
            {overRace ? t('menu.notSaving') : status.message}
          </p>
        )}
        {OpenPage && <OpenPage />}
        {page === null && menus.overlay}
        {menus.dialog}
        <Toasts menus={menus} />
        <DropZone />
      </div>
    </MenuContext.Provider>
  );
}
