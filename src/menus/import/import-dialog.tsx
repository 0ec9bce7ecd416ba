import type { JSX } from 'preact';
import { t } from '../../text';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import type { CircuitLibrary } from './library';
import { PreviewDialog } from './preview';
import { useTask } from './use-task';

interface ImportProps {
  library: CircuitLibrary;
  file: File;
  onAdded(id: string): void;
  onPickAnother(): void;
  onClose(): void;
}

/** Reads a file, and then shows either its preview or why it cannot be raced. */
export function ImportDialog({ file, onPickAnother, ...props }: ImportProps): JSX.Element {
  const { result, problem } = useTask((signal) => props.library.read(file, signal), [file]);
  if (result) return <PreviewDialog imported={result} {...props} />;
  const actions = (
    <>
      <Button first sound="back" onPress={props.onClose}>
        {t('menu.cancel')}
      </Button>
      {problem && <Button onPress={onPickAnother}>{t('import.chooseAnother')}</Button>}
    </>
  );
  return (
    <Dialog
      title={t(problem ? 'import.refused' : 'import.readingCircuit')}
      onClose={props.onClose}
      actions={actions}
    >
      <p class="muted">{file.name}</p>
      {problem ? (
        <p class="problem" role="alert">
          {problem}
        </p>
      ) : (
        <progress class="import-progress" aria-label={t('import.reading')} />
      )}
    </Dialog>
  );
}
