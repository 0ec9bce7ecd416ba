import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import type { SaveTransfer } from '../../profile/save/save-file';
import type { DraftStore } from '../circuits/drafts';
import { downloadFile, pickFile } from '../files';
import type { GhostStore } from '../ghosts';
import { exportSave } from './export-save';
import { DRAFTS, FOUND, GHOSTS, TUNING } from './keys';
import type { Saves } from './saves';
import type { SaveSection } from './section';
import type { Shelf } from './shelf';

const missing = (): never => {
  throw new BadInput(message('failure.partMissing'));
};

/** The store brings the compressor with it, which a first race has no use for. */
export const openGhosts = async (shelf: Shelf): Promise<GhostStore> =>
  new (await import('../ghosts').catch(missing)).GhostStore(shelf);

export const ghostSection = (shelf: Shelf): SaveSection => ({
  name: 'ghosts',
  prefix: GHOSTS,
  collect: async (entries, held) => (await openGhosts(shelf)).collect(entries, held),
  prepare: async (items, held) => (await openGhosts(shelf)).prepare(items, held),
});

const openDrafts = async (shelf: Shelf): Promise<DraftStore> =>
  new (await import('../circuits/drafts').catch(missing)).DraftStore(shelf);

export const draftSection = (shelf: Shelf): SaveSection => ({
  name: 'drafts',
  prefix: DRAFTS,
  collect: async (entries) => (await openDrafts(shelf)).collect(entries),
  prepare: async (items) => (await openDrafts(shelf)).prepare(items),
});

/** `stores` are the sections besides the ghosts and the drafts. */
export function createTransfer(saves: Saves, stores: readonly SaveSection[]): SaveTransfer<File> {
  const { shelf } = saves;
  const sections = [...stores, ghostSection(shelf), draftSection(shelf)];
  return {
    async download() {
      const { texts, ...outcome } = await exportSave(saves, sections);
      texts.forEach((text, i) => {
        const part = texts.length > 1 ? `-${i + 1}-of-${texts.length}` : '';
        downloadFile(`late-apex-save${part}.json`, text);
      });
      return { ...outcome, files: texts.length };
    },
    pick: () => pickFile(),
    read: async (file) =>
      (await import('./import-save').catch(missing)).readSave(saves, sections, file),
    async foundTuning() {
      const keys = await shelf.keys(TUNING + FOUND);
      const documents = await Promise.all(keys.map((key) => shelf.get(key)));
      return documents.map(
        (it) => () => downloadFile('late-apex-tuning.json', JSON.stringify(it, null, 2)),
      );
    },
  };
}
