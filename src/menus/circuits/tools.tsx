import type { JSX } from 'preact';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { t } from '../../text';
import { useMenus, type MenuController } from '../controller';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';

async function share(menus: MenuController, id: string): Promise<void> {
  const { shareCircuit } = await import('../share/circuit').catch(() => {
    throw new BadInput(message('failure.partMissing'));
  });
  shareCircuit(menus, await menus.services.library.load(id));
}

/** What can be done with the chosen circuit, besides racing it. */
export function ChosenTools({ id }: { id: string }): JSX.Element {
  const menus = useMenus();
  const edit = (): void => menus.services.send({ kind: 'edit', circuit: id });
  const send = (): void => void share(menus, id).catch((error: unknown) => menus.refuse(error));
  return (
    <div class="chosen-tools">
      <Button label={t('quick.edit')} opens="editor" onPress={edit}>
        <Icon name="pencil" />
      </Button>
      <Button label={t('share.sheet')} onPress={send}>
        <Icon name="share" />
      </Button>
    </div>
  );
}
