import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatTime } from '../../layout/format';
import { t, weave } from '../../text';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import './replay.css';

interface ChallengeProps {
  link: string;
  circuitName: string;
  lapSeconds: number;
  onClose(): void;
}

/** The clipboard exists only on https and localhost, and a frame may be refused it. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

function ChallengeDialog({ link, circuitName, lapSeconds, onClose }: ChallengeProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState(t('challenge.private'));
  const time = formatTime(lapSeconds);

  const copyLink = async (): Promise<void> => {
    const copied = field.current !== null && (await copy(field.current));
    setStatus(t(copied ? 'challenge.copied' : 'challenge.copyByHand'));
  };
  const share = (): void =>
    void navigator
      .share({
        title: 'Late Apex',
        text: t('challenge.invitation', { time, circuit: circuitName }),
        url: link,
      })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyLink()));

  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        {t('challenge.close')}
      </Button>
      {'share' in navigator && <Button onPress={share}>{t('challenge.share')}</Button>}
      <Button first tone="primary" onPress={() => void copyLink()}>
        {t('challenge.copy')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('challenge.title')} onClose={onClose} actions={actions}>
      <p>
        {weave('challenge.about', {
          circuit: <>{circuitName}</>,
          time: <b class="challenge-time">{time}</b>,
        })}
      </p>
      <input
        ref={field}
        readOnly
        aria-label={t('challenge.link')}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="muted" role="status">
        {status}
      </p>
    </Dialog>
  );
}

export const challengeDialog = (props: ChallengeProps): JSX.Element => (
  <ChallengeDialog {...props} />
);
