import type { JSX } from 'preact';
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
  const { result: draft, problem } = useTask((signal) => props.library.read(file, signal), [file]);
  if (draft) return <PreviewDialog draft={draft} {...props} />;
  const actions = (
    <>
      <Button first sound="back" onPress={props.onClose}>
        Cancel
      </Button>
      {problem && <Button onPress={onPickAnother}>Choose another file</Button>}
    </>
  );
  return (
    <Dialog
      title={problem ? 'Cannot import' : 'Reading circuit'}
      onClose={props.onClose}
      actions={actions}
    >
      <p class="muted">{file.name}</p>
      {problem ? (
        <p class="problem" role="alert">
          {problem}
        </p>
      ) : (
        <progress class="import-progress" aria-label="Reading" />
      )}
    </Dialog>
  );
}
