import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Menus } from '..';
import { ALL_HELP } from '../../profile/settings/help';
import type { Settings } from '../../profile/settings/settings';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Toggle } from '../parts/fields';

function HelpOffer({ onClose }: { onClose(): void }): JSX.Element {
  const menus = useMenus();
  const set = (settings: Partial<Settings>): void => menus.change({ kind: 'settings', settings });
  useEffect(() => set({ helpOffered: true }), []);
  // The hits that brought the offer have left damage, which only a new start mends.
  const restarts = menus.page === 'pause';
  const accept = (): void => {
    set(ALL_HELP);
    onClose();
    if (restarts) menus.services.send({ kind: 'restart' });
  };
  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        {t('help.decline')}
      </Button>
      <Button first tone="primary" onPress={accept}>
        {t(restarts ? 'help.acceptAndRestart' : 'help.accept')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('help.offer')} onClose={onClose} actions={actions}>
      <p>{t('help.offer.what')}</p>
      <p class="muted">{t('help.offer.terms')}</p>
      <Toggle
        label={t('settings.autoThrottle')}
        value={menus.profile.settings.autoThrottle}
        onChange={(autoThrottle) => set({ autoThrottle })}
      />
    </Dialog>
  );
}

export const offerHelp = (menus: Pick<Menus, 'setDialog'>): void =>
  menus.setDialog(<HelpOffer onClose={() => menus.setDialog(null)} />);
