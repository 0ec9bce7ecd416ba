import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CircuitSummary } from '../../circuit/summary';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Confirm } from '../parts/dialog';
import { ImportDialog } from './import-dialog';
import type { CircuitLibrary } from './library';
import { useDroppedFile } from './use-dropped-file';
import './import.css';

interface ToolsProps {
  library: CircuitLibrary;
  selected: CircuitSummary;
  onSelect(id: string): void;
}

/** Quick race's buttons for the player's own circuits, and its place to drop a file. */
export function CircuitTools({ library, selected, onSelect }: ToolsProps): JSX.Element {
  const menus = useMenus();
  /** `turn` gives each file a fresh dialog, also when it is dropped on the last one's. */
  const [opened, setOpened] = useState<{ file: File; turn: number } | null>(null);
  const [isDeleting, setDeleting] = useState(false);

  const isImported = library.holds(selected.id);

  const open = (file: File | null | undefined): void => {
    if (file) setOpened((last) => ({ file, turn: (last?.turn ?? 0) + 1 }));
  };
  const pick = (): void => void library.pick().then(open);
  const isFileHeld = useDroppedFile((files) =>
    files.length > 1 ? menus.notify(t('import.oneAtATime')) : open(files[0]),
  );
  const download = (): void =>
    void library.download(selected.id).catch((error: unknown) => menus.refuse(error));

  return (
    <>
      {library.building !== null && (
        <label class="import-status">
          {t('import.buildingCircuit')}
          <progress class="import-progress" value={library.building} />
        </label>
      )}
      <Button label={t('import.title')} onPress={pick}>
        {t(isImported ? 'import.short' : 'import.title')}
      </Button>
      {isImported && (
        <>
          <Button label={t('import.exportCircuit')} onPress={download}>
            {t('import.export')}
          </Button>
          <Button label={t('import.deleteCircuit')} onPress={() => setDeleting(true)}>
            {t('import.delete')}
          </Button>
        </>
      )}
      {isDeleting && (
        <Confirm
          danger
          title={t('import.deleteQuestion')}
          verb={t('import.delete')}
          onConfirm={() => library.remove(selected.id)}
          onClose={() => setDeleting(false)}
        >
          <p>{t('import.deleteWarning', { name: selected.name })}</p>
        </Confirm>
      )}
      {opened && (
        <ImportDialog
          key={opened.turn}
          library={library}
          file={opened.file}
          onPickAnother={pick}
          onClose={() => setOpened(null)}
          onAdded={(id) => {
            setOpened(null);
            onSelect(id);
          }}
        />
      )}
      {isFileHeld && (
        <div class="import-drop">
          <h2>{t('import.drop')}</h2>
          <p>{t('import.dropFormats')}</p>
        </div>
      )}
    </>
  );
}
