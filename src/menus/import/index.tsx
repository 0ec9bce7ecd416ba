import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CircuitSummary } from '../../circuit/summary';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Confirm } from '../parts/dialog';
import { importCircuit } from './import-circuit';
import type { CircuitLibrary } from './library';
import './import.css';

interface ToolsProps {
  library: CircuitLibrary;
  selected: CircuitSummary;
}

/** Quick race's buttons for the player's own circuits. */
export function CircuitTools({ library, selected }: ToolsProps): JSX.Element {
  const menus = useMenus();
  const [isDeleting, setDeleting] = useState(false);

  const isImported = library.holds(selected.id);

  const pick = (): void => void library.pick().then((file) => importCircuit(menus, file));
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
    </>
  );
}
