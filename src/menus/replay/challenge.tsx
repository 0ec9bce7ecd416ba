import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatTime } from '../../layout/format';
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
  const [status, setStatus] = useState('The whole lap is in the link. Nothing is uploaded.');
  const time = formatTime(lapSeconds);

  const copyLink = async (): Promise<void> => {
    const copied = field.current !== null && (await copy(field.current));
    setStatus(copied ? 'Copied. Paste it to a friend.' : 'Copy the selected link by hand.');
  };
  const share = (): void =>
    void navigator
      .share({ title: 'Late Apex', text: `Beat my ${time} at ${circuitName}.`, url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyLink()));

  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        Close
      </Button>
      {'share' in navigator && <Button onPress={share}>Share</Button>}
      <Button first tone="primary" onPress={() => void copyLink()}>
        Copy link
      </Button>
    </>
  );
  return (
    <Dialog title="Challenge a friend" onClose={onClose} actions={actions}>
      <p>
        Whoever opens this link races the ghost of your best lap of {circuitName}:{' '}
        <b class="challenge-time">{time}</b>
      </p>
      <input
        ref={field}
        readOnly
        aria-label="Challenge link"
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
