import { expect, test, vi } from 'vitest';
import { BadInput } from '../../../src/formats/bad-input';
import { message } from '../../../src/formats/message';
import { exportSave } from '../../../src/platform/storage/export-save';
import { readSave } from '../../../src/platform/storage/import-save';
import { CAREER, OPENED } from '../../support/released';
import { BLOCKED, fakeStorage } from './fake-storage';

const sectionsOf = ({ shelf }) =>
  ['first', 'second'].map((name) => ({
    name,
    prefix: name,
    collect: async (entries) => ({ items: entries.map(([, value]) => value), unreadable: [] }),
    async prepare([item]) {
      if (item === 'bad') throw new BadInput(message('file.cutOff', { subject: name }));
      return async () => void (await shelf.set(name, item ?? null));
    },
  }));

async function exported(items) {
  const saves = await fakeStorage({ profile: CAREER, ...items }).openTab();
  return exportSave(saves, sectionsOf(saves));
}

async function read(storage, { texts }) {
  const saves = await storage.openTab();
  return readSave(saves, sectionsOf(saves), new Blob(texts));
}

test('a save changes nothing until it is accepted, and then sets the profile there aside', async () => {
  const storage = fakeStorage({ profile: { version: 2, credits: 9 } });
  const incoming = await read(storage, await exported({ 'shelf/first': 1, 'shelf/second': 2 }));
  expect([...storage.items]).toEqual([['profile', { version: 2, credits: 9 }]]);
  await incoming.accept({ keepSettings: false });
  expect(Object.fromEntries(storage.items)).toMatchObject({
    profile: { credits: CAREER.credits, cars: CAREER.cars, settings: OPENED.settings },
    'profile.replaced': [{ cause: 'import', document: { credits: 9 } }],
    'shelf/first': 1,
    'shelf/second': 2,
  });
});

test('one bad section stops the whole import', async () => {
  const file = await exported({ 'shelf/first': 1, 'shelf/second': 'bad' });
  await expect(read(fakeStorage(), file)).rejects.toRefuse(/second/);
});

test('what no section knows travels too, is counted, and takes the place of nothing', async () => {
  const file = await exported({ 'shelf/draft/a': 1, 'shelf/draft/b': 2, 'shelf/tuning': 3 });
  expect(file.unreadable).toBe(2);
  const storage = fakeStorage({ 'shelf/draft/b': 'mine' });
  await (await read(storage, file)).accept({ keepSettings: false });
  const values = ['draft/a', 'draft/b', 'tuning'].map((key) => storage.items.get(`shelf/${key}`));
  expect(values).toEqual([1, 'mine', undefined]);
});

test("an export holds a later game's fields, and an import here names them", async () => {
  const file = await exported({ profile: { ...CAREER, rivalry: 7 } });
  expect(JSON.parse(file.texts[0]).profile.rivalry).toBe(7);
  expect((await read(fakeStorage(), file)).repairs).toEqual(['rivalry']);
});

test('an oversized file is refused without being read', async () => {
  const file = { size: 101e6, arrayBuffer: vi.fn() };
  await expect(readSave(await fakeStorage().openTab(), [], file)).rejects.toRefuse(/100 MB/);
  expect(file.arrayBuffer).not.toHaveBeenCalled();
});

test('an export says when storage kept something back', async () => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const storage = fakeStorage({ profile: CAREER });
  const saves = await storage.openTab();
  expect((await exportSave(saves, sectionsOf(saves))).complete).toBe(true);
  storage.faults.get = BLOCKED;
  const { complete, texts } = await exportSave(saves, sectionsOf(saves));
  expect([complete, JSON.parse(texts[0]).profile.credits]).toEqual([false, CAREER.credits]);
  expect((await exported({ profile: { version: 4 } })).complete).toBe(false);
  vi.useRealTimers();
});
