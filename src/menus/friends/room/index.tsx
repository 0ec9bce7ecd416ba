import type { JSX } from 'preact';
import { t } from '../../../text';
import { useMenus } from '../../controller';
import { Button } from '../../parts/button';
import { Confirm } from '../../parts/dialog';
import { Frame } from '../../parts/frame';
import { Icon } from '../../parts/icon';
import type { RoomControls } from './controls';
import { Lobby } from './lobby';
import { Pause } from './pause';
import { Result } from './result';
import './room.css';

export type RoomScreen = 'connecting' | 'lobby' | 'result' | 'pause';

function RoomPage({ room, screen }: { room: RoomControls; screen: RoomScreen }): JSX.Element {
  const { view } = room;
  if (!view) {
    return (
      <Frame title={t('page.room')} class="room">
        <p class="waiting" role="status">
          {t('online.connecting')}
        </p>
      </Frame>
    );
  }
  const { result } = view.state;
  if (screen === 'pause') return <Pause room={room} view={view} />;
  if (screen === 'result' && result) return <Result room={room} view={view} result={result} />;
  return <Lobby room={room} view={view} />;
}

export const roomPage = (room: RoomControls, screen: RoomScreen): JSX.Element => (
  <RoomPage room={room} screen={screen} />
);

function LeaveDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { send } = useMenus().services;
  return (
    <Confirm
      title={t('online.leave.title')}
      verb={t('online.leave')}
      onConfirm={() => send({ kind: 'quit' })}
      onClose={onClose}
    >
      <p>{t('online.leave.about')}</p>
    </Confirm>
  );
}

export const leaveDialog = (onClose: () => void): JSX.Element => <LeaveDialog onClose={onClose} />;

function WatchBar({ name }: { name: string }): JSX.Element {
  const { send } = useMenus().services;
  return (
    <div class="watch-bar" role="group" aria-label={t('online.watching')}>
      <Button label={t('online.carAhead')} onPress={() => send({ kind: 'follow', places: -1 })}>
        <Icon name="back" />
      </Button>
      <bdi>{name}</bdi>
      <Button label={t('online.carBehind')} onPress={() => send({ kind: 'follow', places: 1 })}>
        <Icon name="next" />
      </Button>
    </div>
  );
}

/** For a latecomer, who follows that driver. */
export const watchBar = (name: string): JSX.Element => <WatchBar name={name} />;
