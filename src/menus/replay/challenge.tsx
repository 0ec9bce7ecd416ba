import type { JSX } from 'preact';
import { formatTime } from '../../layout/format';
import { t, weave } from '../../text';
import { ShareDialog } from '../share';
import './replay.css';

interface ChallengeProps {
  link: string;
  circuitName: string;
  lapSeconds: number;
  onClose(): void;
}

export function challengeDialog({
  link,
  circuitName,
  lapSeconds,
  onClose,
}: ChallengeProps): JSX.Element {
  const time = formatTime(lapSeconds);
  return (
    <ShareDialog
      title={t('challenge.title')}
      link={link}
      label={t('challenge.link')}
      text={t('challenge.invitation', { time, circuit: circuitName })}
      note={t('challenge.private')}
      onClose={onClose}
    >
      <p>
        {weave('challenge.about', {
          circuit: <>{circuitName}</>,
          time: <b class="challenge-time">{time}</b>,
        })}
      </p>
    </ShareDialog>
  );
}
