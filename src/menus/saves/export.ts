import { message } from '../../formats/message';
import type { MenuController } from '../controller';

/** Downloads the save, and says whatever is unusual about it. */
export async function exportSave(menus: MenuController): Promise<void> {
  const { files, unreadable, complete } = await menus.services.transfer.download();
  if (files > 1) menus.notify(message('save.export.parts', { files }));
  if (unreadable > 0) menus.notify(message('save.export.unreadable', { count: unreadable }));
  if (!complete) menus.notify(message('save.export.incomplete'));
}
