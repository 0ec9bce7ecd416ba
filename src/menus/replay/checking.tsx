import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import './replay.css';

/** Shown while a replay is run through, before any of it is seen. `share` is from 0 to 1. */
export const checkingDialog = (share: number, cancel: () => void): JSX.Element => (
  <Dialog
    title="Opening replay"
    onClose={cancel}
    actions={
      <Button first sound="back" onPress={cancel}>
        Cancel
      </Button>
    }
  >
    <p class="muted">Checking that the race runs here exactly as it was recorded.</p>
    <progress class="replay-check" aria-label="Checked so far" value={share} />
  </Dialog>
);
