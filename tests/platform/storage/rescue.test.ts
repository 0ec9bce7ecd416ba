import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GhostStore } from '../../../src/platform/ghosts';
import { CAREER, opened, DATABASE, STRAYS } from '../../support/released';
import { BLOCKED, fakeStorage, FULL, replacing } from './fake-storage';

const SECOND = STRAYS.profile;
const creditsOf = ({ save }) => [save, ...save.replaced].map(({ profile }) => profile.credits);

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function expectBothWhole(storage) {
  const saves = await storage.openTab();
  expect(creditsOf(saves)).toEqual([CAREER.credits, SECOND.credits, 124]);
  const ghosts = new GhostStore(saves.shelf);
  for (const [key, record] of [CAREER, SECOND].flatMap(({ records }) => Object.entries(records))) {
    expect(await ghosts.find(key, record.bestLapSeconds)).not.toBeNull();
  }
  const shelved = (entries) =>
    entries.filter(([key]) => key.startsWith('shelf/')).map(([, it]) => it);
  const expected = shelved([DATABASE, STRAYS].flatMap(Object.entries));
  expect(new Set(shelved([...storage.items]))).toEqual(new Set(expected));
  expect(storage.strays.size).toBe(0);
}

test('a career that was left in localStorage alone comes back into play, and says so once', async () => {
  const storage = fakeStorage({}, { left: STRAYS });
  const saves = await storage.openTab();
  expect(saves.profile).toMatchObject({ ...opened(SECOND), version: 3, applied: [] });
  expect(saves.notice).toMatch(/back in play/);
  expect(storage.items.get('shelf/tuning')).toEqual(STRAYS['shelf/tuning']);
  expect((await storage.openTab()).notice).toBeNull();
});

test('of two careers nothing is lost, and the player is told', async () => {
  const storage = fakeStorage(DATABASE, { left: STRAYS });
  expect((await storage.openTab()).notice).toMatch(/two careers/);
  await expectBothWhole(storage);
});

test('the career that has earned more is played, wherever it lay', async () => {
  const saves = await fakeStorage(STRAYS, { left: DATABASE }).openTab();
  expect(creditsOf(saves)).toEqual([CAREER.credits, SECOND.credits, 124]);
});

test('a rescue that fails at any write removes nothing, and its retry stores nothing twice', async () => {
  for (let failing = 0, failed = true; failed; failing++) {
    const storage = fakeStorage(DATABASE, { left: STRAYS });
    let writes = 0;
    storage.faults.set = (_, write) => (writes++ === failing ? FULL() : write());
    (await storage.openTab()).close();
    failed = writes > failing;
    storage.faults.set = null;
    await expectBothWhole(storage);
  }
});

test('a found career is pushed out by no number of imports', async () => {
  const saves = await fakeStorage(DATABASE, { left: STRAYS }).openTab();
  for (let credits = 1; credits < 8; credits++)
    await saves.apply(replacing({ ...CAREER, credits }));
  expect(creditsOf(saves)).toEqual([7, 6, 5, 4, 3, 2, SECOND.credits]);
});

test('a damaged stray is set aside, and its last good copy is used', async () => {
  const storage = fakeStorage({}, { left: { ...STRAYS, profile: '{"vers' } });
  expect((await storage.openTab()).profile.credits).toBe(SECOND.credits);
  expect(storage.items.get('profile.unreadable')).toEqual(['{"vers']);
});

test("beside a newer game's save the strays stay where they are", async () => {
  const storage = fakeStorage({ profile: { version: 4 } }, { left: STRAYS });
  await storage.openTab();
  expect([storage.items.size, Object.fromEntries(storage.strays)]).toEqual([1, STRAYS]);
});

test('while the database will not open, the strays are played and can be read', async () => {
  const storage = fakeStorage({}, { left: STRAYS });
  storage.faults.get = BLOCKED;
  const saves = await storage.openTab();
  expect([saves.profile.credits, saves.status.kind]).toEqual([SECOND.credits, 'not-saving']);
  const [key] = await saves.shelf.keys('circuit/');
  expect(await saves.shelf.get(key)).toMatchObject({ name: 'Back Lane' });
});
