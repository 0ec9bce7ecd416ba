import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { drawAgain, randomise, takeStroke, widen } from '../../src/editor/commands';
import { Session } from '../../src/editor/session';
import { DraftStore } from '../../src/platform/circuits/drafts';
import { OVAL } from '../circuit/edit/support';
import { fakeStorage } from '../platform/storage/fake-storage';

const SAVED = { id: 'a', design: OVAL, savedAs: 'custom-1', editedAt: 1 };
const LOOP = Array.from({ length: 63 }, (_, i) => ({
  x: 150 * Math.cos(i / 10),
  y: 100 * Math.sin(i / 10),
}));

beforeEach(() => {
  let now = 1000;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
});
afterEach(() => vi.restoreAllMocks());

async function tabOn(storage) {
  const saves = await storage.openTab();
  const drafts = new DraftStore(saves.shelf);
  const session = new Session({ drafts, inspect: async () => null, redraw() {} }, SAVED);
  session.markSaved(SAVED.savedAs);
  const stored = async () => {
    await saves.sync();
    await saves.sync();
    return drafts.list();
  };
  return { session, stored };
}

test('quick edits in one tab stay in one draft', async () => {
  const { session, stored } = await tabOn(fakeStorage({}));
  for (let i = 0; i < 20; i++) {
    widen(1)(session);
    for (let turn = 0; turn < i; turn++) await Promise.resolve();
  }
  expect(await stored()).toMatchObject([{ id: 'a', design: session.design }]);
});

test('two tabs that change one draft both keep their work', async () => {
  const storage = fakeStorage({});
  const first = await tabOn(storage);
  const [opened] = await first.stored();
  const saves = await storage.openTab();
  const host = { ...first.session.host, drafts: new DraftStore(saves.shelf) };
  const second = new Session(host, opened);
  widen(1)(first.session);
  await first.stored();
  widen(2)(second);
  widen(2)(second);
  await vi.waitFor(() => expect(second.savedAs).toBeNull());
  await saves.sync();
  widen(1)(first.session);
  expect(await first.stored()).toMatchObject([
    { id: 'a', design: first.session.design, savedAs: SAVED.savedAs },
    { id: second.draftId, design: second.design, savedAs: null },
  ]);
});

test.each([
  ['a random loop', randomise],
  ['drawing again', drawAgain],
  ['a new stroke', takeStroke(LOOP)],
])("%s does not take a saved circuit's place", async (_, command) => {
  const { session, stored } = await tabOn(fakeStorage({}));
  expect(command(session)).toBe(true);
  expect(session.savedAs).toBeNull();
  expect(session.design.knots).not.toEqual(OVAL.knots);
  expect(await stored()).toContainEqual({ ...SAVED, editedAt: expect.any(Number) });
});
