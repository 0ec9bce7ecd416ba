import type { JSX } from 'preact';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

export function PausePage(): JSX.Element {
  const menus = useMenus();
  const { toggleFullscreen, pauseActions } = menus.services;
  return (
    <main class="page pause-page" aria-label={t('page.pause')}>
      <div class="card">
        <h1>{t('page.pause')}</h1>
        <Button tone="primary" first sound={null} onPress={() => menus.back()}>
          <Icon name="next" />
          {t('pause.resume')}
        </Button>
        <Button onPress={() => menus.restart()}>
          <Icon name="retry" />
          {t('pause.restart')}
        </Button>
        <Button opens="settings" onPress={() => menus.open('settings')}>
          <Icon name="sliders" />
          {t('page.settings')}
        </Button>
        {toggleFullscreen && (
          <Button onPress={toggleFullscreen}>
            <Icon name="expand" />
            {t('menu.fullScreen')}
          </Button>
        )}
        {pauseActions?.().map(({ label, run }) => (
          <Button key={label} onPress={run}>
            <Icon name="flag" />
            {label}
          </Button>
        ))}
        <Button onPress={() => menus.go({ kind: 'quit' })}>
          <Icon name="close" />
          {t('pause.quit')}
        </Button>
      </div>
    </main>
  );
}
