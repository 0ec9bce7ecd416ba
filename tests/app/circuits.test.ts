import { expect, test, vi } from 'vitest';
import { createCircuits } from '../../src/app/circuits';
import { BUILT_IN_IDS, compileBuiltIn } from '../../src/circuit/built-in';
import { exportSave } from '../../src/platform/storage/export-save';
import { readSave } from '../../src/platform/storage/import-save';
import { blob, csv } from '../circuit/import/routes';
import { fakeStorage } from '../platform/storage/fake-storage';

// Node has no Worker, so these also show that the work is done in the page where none can start.

const CHOICES = { name: 'Home', theme: 'city', reversed: false, scale: 1 };
const FIRST = compileBuiltIn(BUILT_IN_IDS[0]);
const watch = () => ({ signal: new AbortController().signal, onProgress() {} });

async function open(storage = fakeStorage()) {
  const saves = await storage.openTab();
  const shares = [];
  const circuits = createCircuits(saves.shelf, FIRST);
  circuits.subscribe(() => shares.push(circuits.library.building));
  const { library } = circuits;
  const add = async (choices = {}, watching = watch()) => {
    const draft = await library.read(new File([csv(blob(40, 60))], 'a.csv'), watch().signal);
    return library.add(draft, { ...CHOICES, ...choices }, watching);
  };
  const imported = () => circuits.summaries().slice(BUILT_IN_IDS.length);
  const storedCount = (count) =>
    vi.waitFor(() =>
      expect([...storage.items.keys()].filter((key) => key.includes('circuit/'))).toHaveLength(
        count,
      ),
    );
  const importSave = async (text) =>
    (await readSave(saves, [circuits.section], new Blob([text]))).accept({ keepSettings: false });
  return { ...circuits, importSave, storage, saves, shares, add, imported, storedCount };
}

test('an imported circuit is listed after a reload, and built again with its progress shown', async () => {
  const first = await open();
  const summary = await first.add();
  await first.storedCount(1);
  const second = await open(first.storage);
  await vi.waitFor(() => expect(second.imported()).toEqual([summary]), 10_000);
  expect(await second.load(summary.id)).toEqual(await first.load(summary.id));
  expect(second.shares.slice(-2)).toEqual([1, null]);
});

test('the same road imported again replaces itself, and reversed it is listed beside itself', async () => {
  const { add, imported, load } = await open();
  const { id } = await add();
  await add({ name: 'Renamed' });
  await add({ name: 'Backwards', reversed: true });
  expect(imported().map(({ name }) => name)).toEqual(['Backwards', 'Renamed']);
  expect((await load(id)).name).toBe('Renamed');
});

test('a deleted circuit is gone from the list, the cache and storage', async () => {
  const { add, library, imported, load, storedCount } = await open();
  const { id } = await add();
  await storedCount(1);
  library.remove(id);
  expect(imported()).toEqual([]);
  await expect(load(id)).rejects.toRefuse(/no circuit called/);
  await storedCount(0);
});

test('a tab sees what another imports, renames and deletes', async () => {
  const here = await open();
  const there = await open(here.storage);
  const names = (...expected) =>
    vi.waitFor(() => expect(there.imported().map(({ name }) => name)).toEqual(expected), 10_000);
  const { id } = await here.add();
  await names('Home');
  await there.load(id);
  await here.add({ name: 'Renamed' });
  await names('Renamed');
  expect((await there.load(id)).name).toBe('Renamed');
  here.library.remove(id);
  await names();
});

test('a cancelled import adds nothing', async () => {
  const { add, imported } = await open();
  await expect(add({}, { ...watch(), signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  expect(imported()).toEqual([]);
});

test('a damaged stored circuit is left in storage, and hides no other', async () => {
  const first = await open(fakeStorage({ 'shelf/circuit/custom-bad': { points: 7 } }));
  const summary = await first.add();
  await first.storedCount(2);
  const second = await open(first.storage);
  await vi.waitFor(() => expect(second.imported()).toEqual([summary]), 10_000);
  const { texts, unreadable } = await exportSave(second.saves, [second.section]);
  expect(unreadable).toBe(1);
  const there = await open();
  await there.importSave(texts[0]);
  expect(there.imported()).toEqual([summary]);
  expect(there.storage.items.get('shelf/circuit/custom-bad')).toEqual({ points: 7 });
});

test("imported circuits travel with a save, and join the other browser's own", async () => {
  const [here, there] = [await open(), await open()];
  const summaries = [await there.add({ name: 'Away', scale: 2 }), await here.add()];
  await there.importSave((await exportSave(here.saves, [here.section])).texts[0]);
  expect(there.imported()).toEqual(summaries);
});

test('a save with a damaged circuit is refused whole', async () => {
  const { section } = await open();
  await expect(section.prepare([{ format: 'late-apex-circuit' }])).rejects.toRefuse(
    /circuit 1 is damaged/,
  );
});

test('only the circuits raced most recently stay compiled', async () => {
  const { load } = await open();
  const [oldest, ...others] = await Promise.all(BUILT_IN_IDS.slice(0, 6).map(load));
  expect(await load(others[0].id)).toBe(others[0]);
  expect(await load(oldest.id)).not.toBe(oldest);
});
