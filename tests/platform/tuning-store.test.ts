import { expect, test, vi } from 'vitest';
import { TuningStore } from '../../src/platform/tuning-store';
import { DATABASE } from '../support/released';
import { BLOCKED, fakeStorage } from './storage/fake-storage';

const VERSION_1 = DATABASE['shelf/tuning'];

async function open(storage) {
  const store = new TuningStore((await storage.openTab()).shelf);
  await store.loaded;
  return store;
}

test('changed values survive a reload, apart from the profile', async () => {
  const storage = fakeStorage();
  const store = await open(storage);
  const profile = storage.items.get('profile');
  await store.set(VERSION_1.values);
  expect((await open(storage)).changes).toEqual(VERSION_1.values);
  expect([storage.items.get('shelf/tuning'), storage.items.get('profile')]).toEqual([
    VERSION_1,
    profile,
  ]);
});

test('a stored value that an update has made invalid is dropped alone', async () => {
  const values = { ...VERSION_1.values, 'handling.gone': 1, 'damage.cap': 7 };
  const store = await open(fakeStorage({ 'shelf/tuning': { ...VERSION_1, values } }));
  expect(store.changes).toEqual(VERSION_1.values);
});

test("a newer game's tuning is neither used nor written over", async () => {
  const newer = { ...VERSION_1, version: 2 };
  const storage = fakeStorage({ 'shelf/tuning': newer });
  const store = await open(storage);
  expect(store.changes).toEqual({});
  await store.set({ 'damage.cap': 1 });
  expect([store.changes, storage.items.get('shelf/tuning')]).toEqual([{ 'damage.cap': 1 }, newer]);
});

test('a change made before storage answers joins the stored ones', async () => {
  const saves = await fakeStorage({ 'shelf/tuning': VERSION_1 }).openTab();
  const store = new TuningStore(saves.shelf);
  await store.set({ 'damage.cap': 1 });
  await vi.waitFor(() => expect(store.changes).toEqual({ ...VERSION_1.values, 'damage.cap': 1 }));
});

test("two tabs keep and see each other's changes, and each other's resets", async () => {
  const storage = fakeStorage({ 'shelf/tuning': VERSION_1 });
  const tabs = [await open(storage), await open(storage)];
  await Promise.all([
    tabs[0].set({ ...VERSION_1.values, 'damage.cap': 1 }),
    tabs[1].set({ 'handling.grip': 20 }),
  ]);
  const values = { 'handling.grip': 20, 'damage.cap': 1 };
  expect(storage.items.get('shelf/tuning').values).toEqual(values);
  await vi.waitFor(() => expect(tabs.map(({ changes }) => changes)).toEqual([values, values]));
});

test("a later game's values outlive a change here", async () => {
  const storage = fakeStorage({ 'shelf/tuning': { ...VERSION_1, values: { 'rain.grip': 1 } } });
  await (await open(storage)).set({ 'damage.cap': 1 });
  expect(storage.items.get('shelf/tuning').values).toEqual({ 'rain.grip': 1, 'damage.cap': 1 });
});

test('tuning that storage kept back at first arrives when storage does', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const storage = fakeStorage({ 'shelf/tuning': VERSION_1 });
  storage.faults.get = BLOCKED;
  const saves = await storage.openTab();
  const store = new TuningStore(saves.shelf);
  await store.loaded;
  storage.faults.get = null;
  await saves.sync();
  await vi.waitFor(() => expect(store.changes).toEqual(VERSION_1.values));
  warn.mockRestore();
});
