import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../text';
import { PauseCard } from '../../pages/pause';
import { Button } from '../../parts/button';
import { Confirm } from '../../parts/dialog';
import { Icon } from '../../parts/icon';
import { isHost, type RoomProps } from './controls';
import { InviteButton } from './invite';

/** The race goes on behind it. */
export function Pause({ room, view }: RoomProps): JSX.Element {
  const [ending, setEnding] = useState(false);
  return (
    <PauseCard
      title={t('online.raceGoesOn')}
      note={view.seated ? t('online.aiDrives') : undefined}
      quit={t('online.leave')}
    >
      <InviteButton view={view} />
      {isHost(view) && (
        <Button onPress={() => setEnding(true)}>
          <Icon name="flag" />
          {t('online.endRace')}
        </Button>
      )}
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
    </PauseCard>
  );
}
