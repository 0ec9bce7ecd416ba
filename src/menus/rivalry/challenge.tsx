import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LONGEST_PLAYER_NAME, tidyName } from '../../formats/player-name';
import { formatTime } from '../../layout/format';
import type { FriendLap } from '../../profile/profile';
import { circuitTitle, t, weave } from '../../text';
import { useMenus } from '../controller';
import { outingText } from '../records/wording';
import { ShareDialog } from '../share';
import type { Place } from './friends';
import './rivalry.css';

interface ChallengeProps {
  linkFrom(name: string): string;
  circuit: Place;
  lap: Omit<FriendLap, 'name'>;
  isAnswer: boolean;
  onClose(): void;
}

function ChallengeDialog(props: ChallengeProps): JSX.Element {
  const { linkFrom, circuit, lap, isAnswer, onClose } = props;
  const menus = useMenus();
  const [typed, setTyped] = useState(menus.profile.settings.name);
  const name = tidyName(typed);
  const link = useMemo(() => linkFrom(name), [linkFrom, name]);
  const time = formatTime(lap.seconds);
  const rename = (text: string): void => {
    setTyped(text);
    menus.change({ kind: 'settings', settings: { name: tidyName(text) } });
  };
  return (
    <ShareDialog
      title={t(isAnswer ? 'duel.sendBack' : 'challenge.title')}
      link={link}
      label={t('challenge.link')}
      text={t('challenge.invitation', { time, circuit: circuitTitle(circuit.name) })}
      note={t('challenge.private')}
      onClose={onClose}
    >
      <p>
        {weave('challenge.about', {
          circuit: <>{circuitTitle(circuit.name)}</>,
          time: <b class="challenge-time">{time}</b>,
        })}{' '}
        <small class="muted challenge-build">{outingText(lap, circuit.theme)}</small>
      </p>
      <label class="field">
        <span class="field-name">{t('duel.yourName')}</span>
        <input
          type="text"
          value={typed}
          placeholder={t('friends.nameless')}
          maxLength={LONGEST_PLAYER_NAME}
          autocomplete="nickname"
          spellcheck={false}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
    </ShareDialog>
  );
}

export const challengeDialog = (props: ChallengeProps): JSX.Element => (
  <ChallengeDialog {...props} />
);
