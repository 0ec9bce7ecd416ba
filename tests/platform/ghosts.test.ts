import { expect, test } from 'vitest';
import { GhostStore } from '../../src/platform/ghosts';
import { exportSave } from '../../src/platform/storage/export-save';
import { readSave } from '../../src/platform/storage/import-save';
import { ghostSection } from '../../src/platform/storage/transfer';
import { OUTING, VENUE } from '../profile/finishes';
import { CAREER, DATABASE } from '../support/released';
import { fakeStorage, replacing, RESET, restoring } from './storage/fake-storage';

const lapOf = (lapSeconds) => ({
  lapSeconds,
  model: 'starter',
  trace: { x: [0, 1], y: [0, 2], heading: [0, 1] },
});

async function open(storage = fakeStorage()) {
  const saves = await storage.openTab();
  const store = new GhostStore(saves.shelf);
  const sections = [ghostSection(saves.shelf)];
  return {
    saves,
    store,
    async setRecord(seconds) {
      await saves.apply({ kind: 'lap', venue: VENUE, outing: OUTING, seconds, splits: [] });
      await store.keep({ id: 'oval', key: VENUE.key }, lapOf(seconds));
    },
    ghost: () => store.find(VENUE.key, saves.profile.records[VENUE.key].bestLapSeconds),
    stored: () => saves.shelf.keys('ghost/'),
    exported: async () => (await exportSave(saves, sections)).texts[0],
    import: async (text) =>
      (await readSave(saves, sections, new Blob([text]))).accept({ keepSettings: false }),
  };
}

test("a beaten record's ghost gives way to the new one, which another tab finds", async () => {
  const storage = fakeStorage();
  const tab = await open(storage);
  for (const seconds of [30.5, 28.5]) await tab.setRecord(seconds);
  expect(await (await open(storage)).ghost()).toEqual(lapOf(28.5));
  expect(await tab.stored()).toHaveLength(1);
});

test('a restored record has its own ghost, and so has the slower one set after a reset', async () => {
  const { saves, setRecord, ghost } = await open();
  await setRecord(20.5);
  await saves.apply(RESET);
  await setRecord(30.5);
  for (const seconds of [20.5, 30.5]) {
    await saves.apply(restoring(saves));
    expect(await ghost()).toEqual(lapOf(seconds));
  }
});

test.each([
  [20.5, 30.5],
  [30.5, 20.5],
])('over a record of %f s, an imported one of %f s brings its own ghost', async (own, theirs) => {
  const [here, there] = [await open(), await open()];
  await here.setRecord(own);
  await there.setRecord(theirs);
  await here.import(await there.exported());
  expect(await here.ghost()).toEqual(lapOf(theirs));
  expect(await here.exported()).toBe(await there.exported());
  await here.saves.apply(restoring(here.saves));
  expect(await here.ghost()).toEqual(lapOf(own));
});

test('a ghost goes with the last profile that had its record', async () => {
  const { saves, setRecord, stored } = await open();
  await setRecord(20.5);
  for (const credits of [1, 2, 3, 4, 5]) await saves.apply(replacing({ ...CAREER, credits }));
  expect(await stored()).toHaveLength(1);
  await saves.apply(RESET);
  expect(await stored()).toEqual([]);
});

test("each of the release's ghosts serves its own record, and no other", async () => {
  const { store } = await open(fakeStorage(DATABASE));
  for (const [key, { bestLapSeconds }] of Object.entries(CAREER.records)) {
    expect((await store.find(key, bestLapSeconds)).lapSeconds).toBe(bestLapSeconds);
    expect(await store.find(key, bestLapSeconds + 1)).toBeNull();
  }
});

test("a damaged ghost, or a newer game's, is never written over and still travels", async () => {
  const odd = { 'shelf/ghost/0a1b2c3d': '1.AAAA', 'shelf/ghost/0a1b2c3d/9.5': '3.AAAA' };
  const [here, away] = [await open(fakeStorage(odd)), fakeStorage()];
  await here.setRecord(30.5);
  const there = await open(away);
  await there.import(await here.exported());
  expect(await there.ghost()).toEqual(lapOf(30.5));
  expect(Object.fromEntries(away.items)).toMatchObject(odd);
});

test('a save with one damaged ghost is refused, and says which', async () => {
  const [here, there] = [await open(), await open()];
  await here.setRecord(25.5);
  const save = JSON.parse(await here.exported());
  save.sections.ghosts.push(save.sections.ghosts[0].slice(0, -5));
  await expect(there.import(JSON.stringify(save))).rejects.toRefuse(
    /Ghost 2 of the save is cut off/,
  );
  expect(await there.stored()).toEqual([]);
});

test("a friend's lap travels in an export with its ghost, which goes when the lap is removed", async () => {
  const [here, there] = [await open(), await open()];
  const lap = { ...OUTING, name: 'Sam', seconds: 27.25 };
  await here.saves.apply({ kind: 'keep-friend', key: VENUE.key, lap });
  await here.store.keep({ id: 'oval', key: VENUE.key }, lapOf(27.25));
  await there.import(await here.exported());
  expect(Object.values(there.saves.profile.friends[VENUE.key])).toEqual([lap]);
  expect(await there.store.find(VENUE.key, 27.25)).toEqual(lapOf(27.25));
  await there.saves.apply({ kind: 'forget-friend', key: VENUE.key, lap });
  expect(await there.stored()).toEqual([]);
});
