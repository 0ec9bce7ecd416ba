import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { message, type Message } from '../../formats/message';
import { isBlank, KEPT_PROFILES } from '../../profile/save/replaced';
import type { IncomingSave } from '../../profile/save/save-file';
import { say, t } from '../../text';
import { useMenus, type MenuController } from '../controller';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Comparison, outlineOf } from './comparison';

const NAMED_REPAIRS = 3;

const repairNote = (fields: string[]): Message =>
  message('save.import.repairs', {
    count: fields.length,
    fields: fields.slice(0, NAMED_REPAIRS),
    more: Math.max(0, fields.length - NAMED_REPAIRS),
  });

async function accept(
  menus: MenuController,
  incoming: IncomingSave,
  keepSettings: boolean,
): Promise<void> {
  const { repairs, counts } = incoming;
  await incoming.accept({ keepSettings });
  menus.notify(message('save.import.done', outlineOf(incoming.profile)));
  if (repairs.length > 0) menus.notify(repairNote(repairs));
  if (counts.others > 0) menus.notify(message('save.import.others', { count: counts.others }));
}

function ImportDialog(props: { incoming: IncomingSave; onClose(): void }): JSX.Element {
  const { incoming, onClose } = props;
  const { profile, repairs, counts } = incoming;
  const menus = useMenus();
  const [takesSettings, setTakesSettings] = useState(true);
  const agree = (): void => {
    onClose();
    void accept(menus, incoming, !takesSettings);
  };
  const actions = (
    <>
      <Button first sound="back" onPress={onClose}>
        {t('menu.cancel')}
      </Button>
      <Button tone="danger" onPress={agree}>
        {t('save.import.verb')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('save.import.title')} onClose={onClose} actions={actions}>
      <Comparison
        other={profile}
        heading={t('save.import.heading')}
        takesSettings={takesSettings}
        onTakesSettings={setTakesSettings}
      />
      {repairs.length > 0 && <p class="problem">{say(repairNote(repairs))}</p>}
      <p class="muted">
        {counts.circuits > 0 && `${t('save.import.circuits', { count: counts.circuits })} `}
        {t('save.setAside', { count: KEPT_PROFILES })}
      </p>
    </Dialog>
  );
}

/** The question to put to the player, or null where there is nothing to replace and so to ask. */
export function importOrAsk(
  menus: MenuController,
  incoming: IncomingSave,
  onClose: () => void,
): JSX.Element | null {
  const { known, save } = menus.services.saves;
  if (!known || !isBlank(save)) return <ImportDialog incoming={incoming} onClose={onClose} />;
  void accept(menus, incoming, false);
  return null;
}
