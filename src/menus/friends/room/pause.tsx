import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../text';
import { useMenus } from '../../controller';
import { Button } from '../../parts/button';
import { Confirm } from '../../parts/dialog';
import { FullScreenButton } from '../../parts/full-screen';
import { Icon } from '../../parts/icon';
import { isHost, type RoomProps } from './controls';
import { InviteButton } from './invite';

/** The race goes on behind it. */
export function Pause({ room, view }: RoomProps): JSX.Element {
  const menus = useMenus();
  const [ending, setEnding] = useState(false);
  return (
    <main class="page pause-page room" aria-label={t('online.raceGoesOn')}>
      <div class="card">
        <h1>{t('online.raceGoesOn')}</h1>
        {view.seated && <p class="muted">{t('online.aiDrives')}</p>}
        <Button tone="primary" first sound={null} onPress={() => menus.back()}>
          <Icon name="next" />
          {t('pause.resume')}
        </Button>
        <Button opens="settings" onPress={() => menus.open('settings')}>
          <Icon name="sliders" />
          {t('page.settings')}
        </Button>
        <FullScreenButton />
        <InviteButton view={view} />
        {isHost(view) && (
          <Button onPress={() => setEnding(true)}>
            <Icon name="flag" />
            {t('online.endRace')}
          </Button>
        )}
        <Button onPress={() => menus.services.send({ kind: 'quit' })}>
          <Icon name="close" />
          {t('online.leave')}
        </Button>
      </div>
      {ending && (
        <Confirm
          danger
          title={t('online.endRace.title')}
          verb={t('online.endRace')}
          onConfirm={() => room.ask({ kind: 'call-time' })}
          onClose={() => setEnding(false)}
        >
          <p>{t('online.endRace.about')}</p>
        </Confirm>
      )}
    </main>
  );
}
