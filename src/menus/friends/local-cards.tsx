import type { JSX } from 'preact';
import { SEATS } from '../../profile/party/series';
import { PLAYERS } from '../../profile/party/turns';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

function Way(props: {
  kind: 'split-screen' | 'pass-the-phone';
  title: string;
  brief: string;
}): JSX.Element {
  const { send } = useMenus().services;
  const { kind, title, brief } = props;
  return (
    <section class="card way" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{brief}</p>
      <Button
        tone="primary"
        label={t('party.playWay', { way: title })}
        onPress={() => send({ kind })}
      >
        {t('party.play')}
        <Icon name="next" />
      </Button>
    </section>
  );
}

/** The ways that need no connection. */
export const LocalCards = (): JSX.Element => (
  <>
    <Way kind="split-screen" title={t('split.title')} brief={t('split.brief', { ...SEATS })} />
    <Way kind="pass-the-phone" title={t('pass.title')} brief={t('pass.brief', { ...PLAYERS })} />
  </>
);
