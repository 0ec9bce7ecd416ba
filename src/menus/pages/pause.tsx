import type { ComponentChildren, JSX } from 'preact';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { FullScreenButton } from '../parts/full-screen';

interface PauseCardProps {
  title: string;
  note?: string;
  /** For a race that can be started again. */
  restarts?: boolean;
  /** The label of the button that leaves. */
  quit: string;
  /** The buttons that this kind of race adds. */
  children: ComponentChildren;
}

export function PauseCard({ title, note, restarts, quit, children }: PauseCardProps): JSX.Element {
  const menus = useMenus();
  const { send } = menus.services;
  return (
    <main class="page pause-page" aria-label={title}>
      <div class="card">
        <h1>{title}</h1>
        {note && <p class="muted">{note}</p>}
        <Button tone="primary" first sound={null} onPress={() => menus.back()}>
          <Icon name="next" />
          {t('pause.resume')}
        </Button>
        {restarts && (
          <Button onPress={() => send({ kind: 'restart' })}>
            <Icon name="retry" />
            {t('pause.restart')}
          </Button>
        )}
        <Button opens="settings" onPress={() => menus.open('settings')}>
          <Icon name="sliders" />
          {t('page.settings')}
        </Button>
        <FullScreenButton />
        {children}
        <Button onPress={() => send({ kind: 'quit' })}>
          <Icon name="close" />
          {quit}
        </Button>
      </div>
    </main>
  );
}

export function PausePage(): JSX.Element {
  const { pauseOffers, services } = useMenus();
  return (
    <PauseCard restarts title={t('page.pause')} quit={t('pause.quit')}>
      {pauseOffers.map(({ label, intent }) => (
        <Button key={label.key} onPress={() => services.send(intent)}>
          <Icon name="flag" />
          {say(label)}
        </Button>
      ))}
    </PauseCard>
  );
}
