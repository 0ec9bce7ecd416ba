// Brings a library with it, so import it only from what is fetched on demand.

import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../text';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { MOST_QR_CHARACTERS, QrCode } from './qr-code';
import './share.css';

export interface ShareProps {
  title: string;
  link: string;
  /** What the link's field is called, such as "Challenge link". */
  label: string;
  /** The sentence that goes with the link through the share sheet. */
  text: string;
  /** Whether Copy takes that sentence too, for a link that says little by itself. */
  copiesText?: boolean;
  /** Shown until the link is copied. */
  note?: string;
  /** Offers the same thing as a file. */
  onSaveFile?(): void;
  onClose(): void;
  /** Says what the friend will get. */
  children: ComponentChildren;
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

/** Sends a link: through the share sheet where there is one, the clipboard, or a QR code. */
export function ShareDialog(props: ShareProps): JSX.Element {
  const { title, link, label, text, onSaveFile, onClose, children } = props;
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState(props.note ?? '');
  const hasSheet = 'share' in navigator;
  const hasCode = link.length <= MOST_QR_CHARACTERS;

  const copyLink = async (): Promise<void> => {
    const copied = field.current !== null && (await copy(field.current));
    setStatus(t(copied ? 'share.copied' : 'share.copyByHand'));
  };
  const openSheet = (): void =>
    void navigator
      .share({ title: document.title, text, url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyLink()));

  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        {t('menu.close')}
      </Button>
      {onSaveFile && <Button onPress={onSaveFile}>{t('share.file')}</Button>}
      <Button first tone={hasSheet ? 'plain' : 'primary'} onPress={() => void copyLink()}>
        {t('share.copy')}
      </Button>
      {hasSheet && (
        <Button tone="primary" onPress={openSheet}>
          {t('share.sheet')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} wide={hasCode} onClose={onClose} actions={actions}>
      <div class="share">
        {hasCode && <QrCode link={link} />}
        <div class="share-words">
          {children}
          <input
            ref={field}
            readOnly
            aria-label={label}
            value={props.copiesText ? `${text} ${link}` : link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p class="muted" role="status">
            {status}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
