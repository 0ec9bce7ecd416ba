import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { spellCode } from '../../../net/code';
import { t } from '../../../text';
import { Button } from '../../parts/button';
import { Icon } from '../../parts/icon';
import { ShareDialog } from '../../share';
import type { RoomView } from './controls';

export function InviteButton({ view, first }: { view: RoomView; first?: boolean }): JSX.Element {
  const { code, link } = view;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button first={first} onPress={() => setOpen(true)}>
        <Icon name="share" />
        {t('online.invite')}
      </Button>
      {open && (
        <ShareDialog
          title={t('online.invite.title')}
          link={link.address}
          label={t('online.invite.link')}
          text={t('online.invite.text')}
          onClose={() => setOpen(false)}
        >
          <p class="room-code">{spellCode(code)}</p>
          <p class={link.local ? 'problem' : undefined}>
            {t(link.local ? 'online.invite.local' : 'online.invite.about')}
          </p>
        </ShareDialog>
      )}
    </>
  );
}
