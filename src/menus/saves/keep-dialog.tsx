import type { JSX } from 'preact';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { exportSave } from './export';
import './saves.css';

const STEPS = ['backup', 'add', 'import'] as const;

export function KeepDialog({ onClose }: { onClose(): void }): JSX.Element {
  const menus = useMenus();
  const { keeping } = menus.services;
  const { installs } = keeping;
  const install = (): void => {
    onClose();
    void keeping.install();
  };
  const backUp = (): void => {
    // The steps that follow the backup have to stay in view.
    if (installs !== 'by-hand') onClose();
    void exportSave(menus);
  };
  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        {t('menu.close')}
      </Button>
      {installs === 'prompt' && <Button onPress={install}>{t('save.keep.install')}</Button>}
      <Button first tone="primary" onPress={backUp}>
        {t('save.keep.backup')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('save.keep.title')} onClose={onClose} actions={actions}>
      <p>{t(`save.keep.why.${installs ?? 'backup'}`)}</p>
      {installs === 'by-hand' && (
        <ol class="install-steps">
          {STEPS.map((step) => (
            <li key={step}>{t(`save.keep.step.${step}`)}</li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
