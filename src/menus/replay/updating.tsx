import type { JSX } from 'preact';
import { t } from '../../text';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import './replay.css';

/** Shown while an older replay is migrated. `share` is from 0 to 1. */
export const updatingDialog = (share: number, cancel: () => void): JSX.Element => (
  <Dialog
    title={t('replay.updating')}
    onClose={cancel}
    actions={
      <Button first sound="back" onPress={cancel}>
        {t('replay.updating.cancel')}
      </Button>
    }
  >
    <p class="muted">{t('replay.updating.help')}</p>
    <progress class="replay-check" aria-label={t('replay.updating.progress')} value={share} />
  </Dialog>
);
