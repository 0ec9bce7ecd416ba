import type { JSX } from 'preact';
import { message } from '../../formats/message';
import { say, t } from '../../text';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import './replay.css';

const TASKS = {
  update: { title: message('replay.updating'), help: message('replay.updating.help') },
  'take-over': { title: message('replay.control.takeOver'), help: message('takeOver.help') },
};

/** Shown while a replay's race is run again. `share` is from 0 to 1. */
export const progressDialog = (
  task: keyof typeof TASKS,
  share: number,
  cancel: () => void,
): JSX.Element => (
  <Dialog
    title={say(TASKS[task].title)}
    onClose={cancel}
    actions={
      <Button first sound="back" onPress={cancel}>
        {t('replay.updating.cancel')}
      </Button>
    }
  >
    <p class="muted">{say(TASKS[task].help)}</p>
    <progress class="replay-check" aria-label={t('replay.updating.progress')} value={share} />
  </Dialog>
);
