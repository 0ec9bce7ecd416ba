import type { JSX } from 'preact';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { FullScreenButton } from '../parts/full-screen';

export function PausePage(): JSX.Element {
  const menus = useMenus();
  const { send } = menus.services;
  return (
    <main class="page pause-page" aria-label={t('page.pause')}>
      <div class="card">
        <h1>{t('page.pause')}</h1>
        <Button tone="primary" first sound={null} onPress={() => menus.back()}>
          <Icon name="next" />
          {t('pause.resume')}
        </Button>
        <Button onPress={() => send({ kind: 'restart' })}>
          <Icon name="retry" />
          {t('pause.restart')}
        </Button>
        <Button opens="settings" onPress={() => menus.open('settings')}>
          <Icon name="sliders" />
          {t('page.settings')}
        </Button>
        <FullScreenButton />
        {menus.pauseOffers.map(({ label, intent }) => (
          <Button key={label.key} onPress={() => send(intent)}>
            <Icon name="flag" />
            {say(label)}
          </Button>
        ))}
        <Button onPress={() => send({ kind: 'quit' })}>
          <Icon name="close" />
          {t('pause.quit')}
        </Button>
      </div>
    </main>
  );
}
