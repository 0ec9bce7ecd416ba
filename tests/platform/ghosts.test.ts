import { expect, test } from 'vitest';
import { GhostStore } from '../../src/platform/ghosts';
import { fakeStorage } from './storage/fake-storage';

const [OVAL, KIDNEY] = ['0000000a', '0000000b'].map((key) => ({ id: `custom-${key}`, key }));
const lapOf = (lapSeconds) => ({
  lapSeconds,
  model: 'starter',
  trace: { x: [0, 1], y: [0, 2], heading: [0, 1] },
});
const open = async (storage = fakeStorage()) => new GhostStore((await storage.openTab()).shelf);

test('the fastest lap of each circuit is kept, and another tab finds it', async () => {
  const storage = fakeStorage();
  const store = await open(storage);
  for (const seconds of [30, 28, 29]) await store.offer(OVAL, lapOf(seconds));
  const other = await open(storage);
  expect([await other.best(OVAL.key), await other.best(KIDNEY.key)]).toEqual([lapOf(28), null]);
});

test("a new profile's record replaces the ghost of the old one", async () => {
  const store = await open();
  await store.offer(OVAL, lapOf(20));
  await store.offer(OVAL, lapOf(30), true);
  expect(await store.best(OVAL.key)).toEqual(lapOf(30));
});

test("a damaged ghost is replaced, but a newer game's is never written over", async () => {
  const storage = fakeStorage({
    'shelf/ghost/0000000a': '1.AAAA',
    'shelf/ghost/0000000b': '2.AAAA',
  });
  const store = await open(storage);
  expect(await store.best(OVAL.key)).toBeNull();
  for (const circuit of [OVAL, KIDNEY]) await store.offer(circuit, lapOf(30), true);
  expect(await store.best(OVAL.key)).toEqual(lapOf(30));
  expect(storage.items.get('shelf/ghost/0000000b')).toBe('2.AAAA');
});

test('ghosts travel with a save, and merge with those already kept', async () => {
  const [from, to] = [await open(), await open()];
  for (const circuit of [OVAL, KIDNEY]) await from.offer(circuit, lapOf(25));
  await to.offer(OVAL, lapOf(24));
  await to.prepare(JSON.parse(JSON.stringify(await from.collect())))();
  expect([await to.best(OVAL.key), await to.best(KIDNEY.key)]).toEqual([lapOf(24), lapOf(25)]);
});

test('a save with one damaged ghost is refused, and says which', async () => {
  const [from, to] = [await open(), await open()];
  await from.offer(OVAL, lapOf(25));
  const [code] = await from.collect();
  expect(() => to.prepare([code, code.slice(0, -5)])).toRefuse(/Ghost 2 of the save is cut off/);
  expect(await to.best(OVAL.key)).toBeNull();
});
