import type { JSX } from 'preact';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

export function PausePage(): JSX.Element {
  const menus = useMenus();
  const { toggleFullscreen, pauseActions } = menus.services;
  return (
    <main class="page pause-page" aria-label="Paused">
      <div class="card">
        <h1>Paused</h1>
        <Button tone="primary" first sound={null} onPress={() => menus.back()}>
          <Icon name="next" />
          Resume
        </Button>
        <Button onPress={() => menus.restart()}>
          <Icon name="retry" />
          Restart
        </Button>
        <Button opens="settings" onPress={() => menus.open('settings')}>
          <Icon name="sliders" />
          Settings
        </Button>
        {toggleFullscreen && (
          <Button onPress={toggleFullscreen}>
            <Icon name="expand" />
            Full screen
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
          Quit race
        </Button>
      </div>
    </main>
  );
}
