import type { ComponentChild, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KEPT_PROFILES } from '../../profile/save/replaced';
import { NEW_SAVE } from '../../profile/save/save';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Confirm } from '../parts/dialog';
import { exportSave } from './export';
import { loadDialogs } from './load-dialogs';

function ResetDialog({ onClose }: { onClose(): void }): JSX.Element {
  const menus = useMenus();
  const reset = (): void =>
    menus.change({
      kind: 'replace',
      by: NEW_SAVE,
      cause: 'reset',
      at: Date.now(),
      keepSettings: true,
    });
  return (
    <Confirm
      title={t('save.reset.title')}
      verb={t('save.reset.verb')}
      danger
      onConfirm={reset}
      onClose={onClose}
    >
      <p>{t('save.reset.effect')}</p>
      <p class="muted">{t('save.setAside', { count: KEPT_PROFILES })}</p>
    </Confirm>
  );
}

export function SaveActions(): JSX.Element {
  const menus = useMenus();
  const { send, saves, transfer } = menus.services;
  const [dialog, show] = useState<ComponentChild>(null);
  const [reading, setReading] = useState(false);
  const [writing, setWriting] = useState(false);
  const close = (): void => show(null);
  const refuse = (error: unknown): void => menus.refuse(error);

  const restore = async (): Promise<void> => {
    const { RestoreDialog } = await loadDialogs();
    show(<RestoreDialog onClose={close} />);
  };
  const download = (): void => {
    setWriting(true);
    void exportSave(menus).finally(() => setWriting(false));
  };
  const importSave = async (): Promise<void> => {
    const file = await transfer.pick();
    if (!file) return;
    setReading(true);
    const [incoming, { importOrAsk }] = await Promise.all([
      transfer.read(file),
      loadDialogs(),
    ]).finally(() => setReading(false));
    show(importOrAsk(menus, incoming, close));
  };

  return (
    <>
      <Button onPress={() => send({ kind: 'open-replay' })}>{t('save.openReplay')}</Button>
      {saves.save.replaced.length > 0 && (
        <Button onPress={() => void restore().catch(refuse)}>{t('save.restore.button')}</Button>
      )}
      <Button first refused={writing} onPress={download}>
        {t(writing ? 'save.export.writing' : 'save.export.button')}
      </Button>
      <Button refused={reading} onPress={() => void importSave().catch(refuse)}>
        {t(reading ? 'save.import.reading' : 'save.import.button')}
      </Button>
      <Button tone="danger" onPress={() => show(<ResetDialog onClose={close} />)}>
        {t('save.reset.button')}
      </Button>
      {dialog}
    </>
  );
}
