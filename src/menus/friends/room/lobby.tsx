import type { JSX } from 'preact';
import { spellCode } from '../../../net/code';
import { MOST_PEOPLE } from '../../../net/limits';
import type { Person } from '../../../net/protocol';
import { t } from '../../../text';
import { useMenus } from '../../controller';
import { Button } from '../../parts/button';
import { CarPicture } from '../../parts/car-picture';
import { Frame } from '../../parts/frame';
import { Icon } from '../../parts/icon';
import { QrCode } from '../../share/qr-code';
import { NameField } from '../name-field';
import { hostName, isHost, type RoomProps } from './controls';
import { InviteButton } from './invite';
import { Setup } from './setup';

function PersonRow({ room, view, person }: RoomProps & { person: Person }): JSX.Element {
  const { id, name, paint, connected } = person;
  const { host, settings, table } = view.state;
  const points = table.find((row) => row.id === id)?.points;
  return (
    <li class={connected ? undefined : 'muted'}>
      <CarPicture model={settings.model} paint={paint} />
      {id === view.you ? (
        <NameField label={t('friends.yourName')} value={name} onChange={(it) => room.rename(it)} />
      ) : (
        <bdi>{name}</bdi>
      )}
      {id === host && <small>{t('online.host')}</small>}
      {!connected && <small>{t('online.away')}</small>}
      {points !== undefined && <b>{t('online.points', { points })}</b>}
    </li>
  );
}

/** The host's button, or else what everybody is waiting for. */
export function StartButton({ room, view, label }: RoomProps & { label: string }): JSX.Element {
  if (view.connected && view.state.race === null && isHost(view)) {
    return (
      <Button tone="primary" first onPress={() => room.ask({ kind: 'start' })}>
        {label}
        <Icon name="next" />
      </Button>
    );
  }
  const waiting =
    view.state.race === null
      ? t('online.waitingForHost', { name: hostName(view) })
      : t('online.building');
  return (
    <p class="waiting" role="status">
      {view.connected ? waiting : t('online.reconnecting')}
    </p>
  );
}

export function Lobby({ room, view }: RoomProps): JSX.Element {
  const menus = useMenus();
  const { people } = view.state;
  const heading = t('online.people', { count: people.length, most: MOST_PEOPLE });
  const actions = (
    <>
      <Button label={t('page.settings')} opens="settings" onPress={() => menus.open('settings')}>
        <Icon name="sliders" />
      </Button>
      <InviteButton view={view} first={!isHost(view)} />
      <StartButton room={room} view={view} label={t('quick.start')} />
    </>
  );
  return (
    <Frame
      title={t('page.room')}
      subtitle={t('online.codeIs', { code: spellCode(view.code) })}
      class="room"
      actions={actions}
    >
      <div class="lobby scroller">
        <section class="card people" aria-label={heading}>
          <h2>{heading}</h2>
          <ul>
            {people.map((person) => (
              <PersonRow key={person.id} room={room} view={view} person={person} />
            ))}
          </ul>
          {!view.link.local && <QrCode link={view.link.address} />}
        </section>
        <Setup room={room} view={view} />
      </div>
    </Frame>
  );
}
