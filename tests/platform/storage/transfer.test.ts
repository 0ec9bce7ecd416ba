import { expect, test, vi } from 'vitest';
import { BadInput } from '../../../src/formats/bad-input';
import { exportSave, importSave } from '../../../src/platform/storage/transfer';
import V2 from '../../profile/fixtures/profile-v2.json';
import { BLOCKED, fakeStorage } from './fake-storage';

const sectionsOf = ({ shelf }) =>
  ['first', 'second'].map((name) => ({
    name,
    collect: () => shelf.get(name),
    async prepare(json) {
      if (typeof json !== 'number') throw new BadInput(`The ${name} section is damaged.`);
      return async () => void (await shelf.set(name, json));
    },
  }));

async function exported(second) {
  const saves = await fakeStorage({
    profile: V2,
    'shelf/first': 1,
    'shelf/second': second,
  }).openTab();
  return new Blob([(await exportSave(saves, sectionsOf(saves))).text]);
}

test('a save carries its sections to a clean browser, and sets the profile there aside', async () => {
  const storage = fakeStorage({ profile: { version: 2, credits: 9 } });
  const saves = await storage.openTab();
  await importSave(saves, sectionsOf(saves), await exported(2));
  expect(Object.fromEntries(storage.items)).toMatchObject({
    profile: { credits: V2.credits, cars: V2.cars },
    'profile.previous': { credits: 9 },
    'shelf/first': 1,
    'shelf/second': 2,
  });
});

test('one bad section stops the whole import before anything changes', async () => {
  const storage = fakeStorage();
  const saves = await storage.openTab();
  await expect(importSave(saves, sectionsOf(saves), await exported('bad'))).rejects.toRefuse(
    /second/,
  );
  expect([storage.items.size, saves.profile.credits]).toEqual([0, 0]);
});

test('an oversized file is refused without being read', async () => {
  const file = { size: 21 * 1024 * 1024, arrayBuffer: vi.fn() };
  await expect(importSave(await fakeStorage().openTab(), [], file)).rejects.toRefuse(/20 MB/);
  expect(file.arrayBuffer).not.toHaveBeenCalled();
});

test('an export says when storage kept something back', async () => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const storage = fakeStorage({ profile: V2 });
  const saves = await storage.openTab();
  expect((await exportSave(saves, sectionsOf(saves))).complete).toBe(true);
  storage.faults.get = BLOCKED;
  const { complete, text } = await exportSave(saves, sectionsOf(saves));
  expect([complete, JSON.parse(text).profile.credits]).toEqual([false, V2.credits]);
  vi.useRealTimers();
});
