import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { message } from '../../formats/message';
import { CODE_LENGTH, readCode } from '../../net/code';
import { MOST_PEOPLE } from '../../net/limits';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

function Ways(): JSX.Element {
  const menus = useMenus();
  const { send } = menus.services;
  const [typed, setTyped] = useState('');
  const join = (): void => {
    const room = readCode(typed);
    if (room) send({ kind: 'online', room });
    else menus.notify(message('online.badCode', { length: CODE_LENGTH }));
  };
  return (
    <>
      <Button tone="primary" opens="room" onPress={() => send({ kind: 'online', room: 'new' })}>
        {t('online.open')}
        <Icon name="next" />
      </Button>
      <div class="join">
        <input
          type="text"
          aria-label={t('online.code')}
          placeholder={t('online.code')}
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && join()}
        />
        <Button onPress={join}>{t('online.join')}</Button>
      </div>
    </>
  );
}

export function OnlineCard(): JSX.Element {
  const { findRooms } = useMenus().services;
  const [missing, setMissing] = useState(false);
  const look = (): void => void findRooms().then((server) => setMissing(!server));
  useEffect(look, []);
  return (
    <section class="card way" aria-label={t('online.title')}>
      <h2>{t('online.title')}</h2>
      <p class="muted">{t('online.brief', { most: MOST_PEOPLE })}</p>
      {missing ? (
        <>
          <p role="status">{t('online.ended.unreachable')}</p>
          <Button onPress={look}>
            <Icon name="retry" />
            {t('online.lookAgain')}
          </Button>
        </>
      ) : (
        <Ways />
      )}
    </section>
  );
}
