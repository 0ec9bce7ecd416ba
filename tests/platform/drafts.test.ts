import { expect, test } from 'vitest';
import { DraftStore } from '../../src/platform/circuits/drafts';
import { exportSave } from '../../src/platform/storage/export-save';
import { readSave } from '../../src/platform/storage/import-save';
import { draftSection } from '../../src/platform/storage/transfer';
import { OVAL } from '../circuit/edit/support';
import { fakeStorage } from './storage/fake-storage';

const draft = (id, editedAt, name = id) => ({
  id,
  design: { ...OVAL, name },
  savedAs: null,
  editedAt,
});

async function browserWith(drafts, items = {}) {
  const storage = fakeStorage(items);
  const saves = await storage.openTab();
  const store = new DraftStore(saves.shelf);
  for (const it of drafts) store.put(it, it.editedAt, expect.unreachable);
  await saves.sync();
  return { storage, saves, store, sections: [draftSection(saves.shelf)] };
}

test('drafts survive a reload, the last edited first, and one that does not read is passed over', async () => {
  const { storage } = await browserWith([draft('a', 1), draft('b', 2)], { 'shelf/draft/c': 7 });
  const { shelf } = await storage.openTab();
  expect(await new DraftStore(shelf).list()).toEqual([draft('b', 2), draft('a', 1)]);
});

test('drafts travel with an exported save, and the later copy of each is kept', async () => {
  const from = await browserWith([draft('a', 5), draft('b', 1, 'stale'), draft('c', 2)]);
  const to = await browserWith([draft('a', 3, 'stale'), draft('b', 4)]);
  const { texts } = await exportSave(from.saves, from.sections);
  const incoming = await readSave(to.saves, to.sections, new Blob(texts));
  await incoming.accept({ keepSettings: false });
  expect(await to.store.list()).toEqual([draft('a', 5), draft('b', 4), draft('c', 2)]);
});

test('a save with a damaged draft is refused, with the field', async () => {
  const { saves, sections } = await browserWith([draft('a', 1)]);
  const [text] = (await exportSave(saves, sections)).texts;
  const damaged = new Blob([text.replace('"width":14', '"width":-1')]);
  await expect(readSave(saves, sections, damaged)).rejects.toRefuse(/draft.*width/);
});
