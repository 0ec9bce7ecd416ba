import { message } from '../../formats/message';
import type { Menus } from '../../menus';
import type { TuningStore } from '../../platform/tuning-store';
import { checkTuningSize, readTuningFile } from '../../race/tuning-import';
import { bytesOf } from '../chosen-file';
import type { Send } from '../modes/mode';

/** Tunes the game as a file says. Rejects with BadInput. */
export async function openTuning(
  { tuning, menus, send }: { tuning: TuningStore; menus: Pick<Menus, 'notify'>; send: Send },
  file: File,
): Promise<void> {
  void tuning.set(readTuningFile(await bytesOf(file, checkTuningSize)));
  send({ kind: 'retune' });
  menus.notify(message('drop.tuned', { count: Object.keys(tuning.changes).length }));
}
