import type { JSX } from 'preact';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { t } from '../../text';
import { useMenus } from '../controller';
import { useDroppedFile } from './use-dropped-file';

/** Takes a file that is dropped on any page, or on a race. */
export function DropZone(): JSX.Element | null {
  const menus = useMenus();
  const isHeld = useDroppedFile(([file, ...others]) => {
    if (others.length > 0) return menus.notify(message('drop.oneAtATime'));
    if (!file) return;
    menus.services.send({ kind: 'interrupt' });
    import('./open')
      .catch(() => Promise.reject(new BadInput(message('failure.partMissing'))))
      .then(({ openFile }) => openFile(menus, file))
      .catch((error: unknown) => menus.refuse(error));
  });
  if (!isHeld) return null;
  return (
    <div class="drop-zone">
      <h2>{t('drop.title')}</h2>
      <p>{t('drop.kinds')}</p>
    </div>
  );
}
