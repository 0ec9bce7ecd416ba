import { expect, test } from 'vitest';
import { TuningStore } from '../../src/platform/tuning-store';
import VERSION_1 from '../race/fixtures/tuning-1.json';
import { fakeStorage } from './storage/fake-storage';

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

test('a change made before storage answers is the one that stands', async () => {
  const saves = await fakeStorage({ 'shelf/tuning': VERSION_1 }).openTab();
  const store = new TuningStore(saves.shelf);
  await store.set({ 'damage.cap': 1 });
  expect(store.changes).toEqual({ 'damage.cap': 1 });
});
