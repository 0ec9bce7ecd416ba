import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { kindOfFile, TELLING_BYTES } from '../../profile/save/file-kind';
import type { MenuController } from '../controller';
import { importCircuit } from '../import/import-circuit';
import { importOrAsk } from '../saves/dialogs';

/** Opens any of the game's files, whatever its name. Rejects with BadInput. */
export async function openFile(menus: MenuController, file: File): Promise<void> {
  const { send, transfer } = menus.services;
  const opening = await file
    .slice(0, TELLING_BYTES)
    .arrayBuffer()
    .catch(() => Promise.reject(new BadInput(message('file.unreadable'))));
  const kind = kindOfFile(new Uint8Array(opening));
  if (kind === 'circuit') importCircuit(menus, file);
  else if (kind !== 'save') send({ kind: `open-${kind}`, file });
  else menus.setDialog(importOrAsk(menus, await transfer.read(file), () => menus.setDialog(null)));
}
