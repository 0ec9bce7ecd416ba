import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { CircuitBrowser } from './browser';

/** A button that opens the shelves of circuits. */
export function CircuitChoice({
  value,
  onChange,
}: {
  value: string;
  onChange(id: string): void;
}): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const close = (): void => choose(null);
  const done = (id: string): void => {
    if (id !== value) onChange(id);
    close();
  };
  return (
    <>
      <Button class="change-circuit" onPress={() => choose(value)}>
        {t('online.changeCircuit')}
      </Button>
      {chosen !== null && (
        <Dialog
          wide
          title={t('quick.circuits')}
          onClose={close}
          actions={
            <>
              <Button sound="back" onPress={close}>
                {t('menu.cancel')}
              </Button>
              <Button tone="primary" onPress={() => done(chosen)}>
                {t('menu.done')}
              </Button>
            </>
          }
        >
          <CircuitBrowser chosen={chosen} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
