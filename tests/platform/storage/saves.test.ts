import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openSaves } from '../../../src/platform/storage/saves';
import { NEW_PROFILE } from '../../../src/profile/profile';
import { after, finishIn, medalFinish, quick } from '../../profile/finishes';
import { CAREER, OPENED, DATABASE } from '../../support/released';
import { BLOCKED, fakeStorage, FULL, HANGING, replacing, RESET, restoring } from './fake-storage';

const RACE = { kind: 'finish', finish: finishIn(quick()) };
const PAY = after(NEW_PROFILE, RACE.finish).credits;
const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a finish shows at once, and stores its records, medal and credits in one write', async () => {
  const storage = fakeStorage();
  const saves = await storage.openTab();
  const written = [];
  storage.faults.set = (key, write) => (written.push(key), write());
  const saving = saves.apply({ kind: 'finish', finish: medalFinish(0, 2) });
  expect([saves.profile.events[0].medal, saves.status.kind]).toEqual([2, 'saving']);
  await saving;
  expect(saves.status.kind).toBe('saved');
  expect(written).toEqual(['profile', 'profile.last-good']);
  expect((await storage.openTab()).profile).toEqual(saves.profile);
});

test("the release's profile is saved as version 3, to which its open tabs do not write", async () => {
  const storage = fakeStorage({ profile: CAREER });
  await (await storage.openTab()).apply(RACE);
  for (const key of ['profile', 'profile.last-good']) {
    expect(storage.items.get(key)).toMatchObject({ version: 3, records: CAREER.records });
  }
});

describe('what a later game of the same version has added', () => {
  const added = {
    rivalry: { with: 'Ada' },
    selectedCar: 'hovercraft',
    cars: { hovercraft: { engine: 2 }, starter: { ...CAREER.cars.starter, wing: 1 } },
    events: { ...CAREER.events, 99: { medal: 3 } },
    settings: { ...OPENED.settings, language: 'de', camera: 'cockpit' },
  };
  const open = async () => {
    const storage = fakeStorage({ profile: { ...CAREER, version: 3, ...added } });
    return { saves: await storage.openTab(), items: storage.items };
  };

  test('outlives a finish here, in the last good copy too', async () => {
    const { saves, items } = await open();
    await saves.apply(RACE);
    await saves.apply({ kind: 'settings', settings: { quality: 'low' } });
    const settings = { ...added.settings, quality: 'low' };
    for (const key of ['profile', 'profile.last-good']) {
      expect(items.get(key)).toMatchObject({ ...added, settings, credits: CAREER.credits + PAY });
    }
    expect(Object.keys(saves.profile.cars)).toEqual(['starter']);
  });

  test('outlives a reset and a restore', async () => {
    const { saves, items } = await open();
    await saves.apply(RESET);
    expect(items.get('profile')).toMatchObject({ settings: added.settings });
    expect(items.get('profile')).toEqual({
      ...NEW_PROFILE,
      settings: expect.anything(),
      applied: saves.profile.applied,
    });
    await saves.apply(restoring(saves));
    expect(items.get('profile')).toMatchObject(added);
  });
});

describe.each([
  ['full', { set: FULL }, /is full/],
  ['blocked', { get: BLOCKED, set: BLOCKED }, /is blocked/],
  ['hanging', { get: HANGING, set: HANGING }, /is not answering/],
])('with storage %s', (_, faults, cause) => {
  test('the game starts, says that it is not saving, and saves once it can', async () => {
    const storage = fakeStorage({ profile: CAREER });
    Object.assign(storage.faults, faults);
    const opened = vi.fn();
    void openSaves(storage.backend()).then(opened);
    await wait(1.5);
    const [[saves]] = opened.mock.calls;

    const statuses = new Set();
    void saves.apply(RACE);
    saves.subscribe(() => statuses.add(saves.status.kind));
    await wait(60);
    expect(saves.status.message).toMatch(cause);
    expect(statuses).not.toContain('saved');
    expect(console.warn).toHaveBeenCalled();
    expect(storage.items.get('profile')).toEqual(CAREER);

    storage.faults.get = storage.faults.set = null;
    await wait(20);
    expect(saves.status.kind).toBe('saved');
    expect(storage.items.get('profile').credits).toBe(CAREER.credits + PAY);
  });
});

test('a short outage is over in a second, however many calls it has failed', async () => {
  const storage = fakeStorage({ profile: CAREER });
  storage.faults.get = BLOCKED;
  const saves = await storage.openTab();
  for (const key of 'abcde') await saves.shelf.get(key);
  await saves.apply(RACE);
  storage.faults.get = null;
  await wait(1);
  expect([saves.status.kind, saves.profile.credits]).toEqual(['saved', CAREER.credits + PAY]);
});

test('a write that lands but never answers is not paid again by its retry', async () => {
  const storage = fakeStorage();
  const saves = await storage.openTab();
  storage.faults.set = (_, write) => write().then(HANGING);
  void saves.apply(RACE);
  await wait(4.5);
  expect(saves.status.kind).toBe('not-saving');
  storage.faults.set = null;
  await wait(20);
  expect([saves.status.kind, storage.items.get('profile').credits]).toEqual(['saved', PAY]);
});

test('beside a newer save nothing at all is written, and the game plays on', async () => {
  const initial = { profile: { version: 4, hovercraft: true } };
  const storage = fakeStorage(initial);
  const saves = await storage.openTab();
  await saves.apply(RACE);
  expect(saves.profile.credits).toBe(PAY);
  await saves.apply(RESET);
  expect(await saves.shelf.set('ghost', 1)).toBe(false);
  await wait(60);
  expect(Object.fromEntries(storage.items)).toEqual(initial);
  expect(saves.status.message).toMatch(/newer/);
});

describe('an unreadable document', () => {
  test('is set aside, and the last good copy is used', async () => {
    const storage = fakeStorage();
    await (await storage.openTab()).apply(RACE);
    storage.items.set('profile', '{"vers');
    const saves = await storage.openTab();
    expect(saves.profile.credits).toBe(PAY);
    expect(saves.notice).toMatch(/last good copy/);
    expect(storage.items.get('profile.unreadable')).toEqual(['{"vers']);
    expect((await storage.openTab()).notice).toBeNull();
  });

  test('is not overwritten while it cannot be set aside', async () => {
    const storage = fakeStorage({ profile: [1, 2] });
    storage.faults.set = (key, write) => (key === 'profile.unreadable' ? FULL() : write());
    const saves = await storage.openTab();
    await saves.apply(RACE);
    expect([storage.items.get('profile'), saves.status.kind]).toEqual([[1, 2], 'not-saving']);
  });
});

test('a profile that has gone missing comes back from its last good copy', async () => {
  const storage = fakeStorage({ 'profile.last-good': CAREER });
  const saves = await storage.openTab();
  expect(saves.notice).toMatch(/last good copy/);
  expect(storage.items.get('profile').credits).toBe(CAREER.credits);
  expect(storage.items.has('profile.unreadable')).toBe(false);
});

describe.each([true, false])('two tabs, with locks %s,', (locks) => {
  test("lose none of each other's finishes, and see them", async () => {
    const storage = fakeStorage({}, { locks });
    const tabs = [await storage.openTab(), await storage.openTab()];
    for (let i = 0; i < 20; i++) await Promise.all(tabs.map((tab) => tab.apply(RACE)));
    await wait(1);
    const profiles = [storage.items.get('profile'), ...tabs.map((tab) => tab.profile)];
    expect(profiles.map(({ credits }) => credits)).toEqual(Array(3).fill(40 * PAY));
  });

  test('cannot spend the same credits twice', async () => {
    const storage = fakeStorage({ profile: { version: 2, credits: 1200 } }, { locks });
    const tabs = [await storage.openTab(), await storage.openTab()];
    ['sprinter', 'tourer'].forEach((car, i) =>
      tabs[i].apply({ kind: 'buy', purchase: { item: 'car', car } }),
    );
    await wait(1);
    expect(Object.keys(storage.items.get('profile').cars)).toHaveLength(2);
    expect(tabs[0].profile).toEqual(tabs[1].profile);
  });
});

describe('a replaced profile', () => {
  const creditsOf = ({ save }) => save.replaced.map(({ profile }) => profile.credits);

  test('is kept with the four before it, across a reload', async () => {
    const storage = fakeStorage(DATABASE);
    const saves = await storage.openTab();
    expect(creditsOf(saves)).toEqual([124]);
    for (const credits of [1, 2, 3, 4]) await saves.apply(replacing({ ...CAREER, credits }));
    expect(creditsOf(await storage.openTab())).toEqual([3, 2, 1, CAREER.credits, 124]);
    await saves.apply(RESET);
    expect(creditsOf(await storage.openTab())).toEqual([4, 3, 2, 1, CAREER.credits]);
  });

  test('is pushed out by no number of resets, or of imports of one file', async () => {
    const saves = await fakeStorage({ profile: CAREER }).openTab();
    for (let i = 0; i < 6; i++) {
      for (const change of [RESET, RESET, replacing({ ...CAREER, credits: 1 })])
        await saves.apply(change);
    }
    expect(creditsOf(saves)).toEqual([0, CAREER.credits]);
  });

  test('changes places with the present one when restored, which keeps the settings', async () => {
    const storage = fakeStorage(DATABASE);
    const saves = await storage.openTab();
    await saves.apply(restoring(saves));
    const later = await storage.openTab();
    expect(later.profile).toMatchObject({ credits: 124, settings: OPENED.settings });
    expect(creditsOf(later)).toEqual([CAREER.credits]);
  });

  test.each(['profile.replaced', 'profile', 'profile.last-good'])(
    'is not lost if the page closes as %s fails to be written',
    async (failing) => {
      const storage = fakeStorage(DATABASE);
      const saves = await storage.openTab();
      storage.faults.set = (key, write) => (key === failing ? FULL() : write());
      await saves.apply(restoring(saves));
      saves.close();
      const later = await storage.openTab();
      expect(new Set([later.profile.credits, ...creditsOf(later)])).toEqual(
        new Set([124, CAREER.credits]),
      );
    },
  );
});

describe('the shelf', () => {
  test('keeps values apart from the profile, and lists them by prefix', async () => {
    const storage = fakeStorage({ profile: CAREER });
    const { shelf } = await storage.openTab();
    for (const key of ['ghost/b', 'ghost/a', 'ghost/c', 'profile']) await shelf.set(key, { key });
    await shelf.remove('ghost/c');
    const later = await storage.openTab();
    expect(await later.shelf.keys('ghost/')).toEqual(['ghost/a', 'ghost/b']);
    expect(await later.shelf.get('ghost/a')).toEqual({ key: 'ghost/a' });
    expect(later.profile).toMatchObject({ ...OPENED, version: 3 });
  });

  test('stores every edit made while storage failed, however long a slider was dragged', async () => {
    const storage = fakeStorage({ 'shelf/count': 1 });
    const { shelf } = await storage.openTab();
    storage.faults.get = BLOCKED;
    await Promise.all(Array.from({ length: 15_000 }, () => shelf.update('count', (it) => it + 1)));
    storage.faults.get = null;
    await wait(20);
    expect(storage.items.get('shelf/count')).toBe(15_001);
  });

  test('holds what it cannot write, says so, and holds up no finish', async () => {
    const storage = fakeStorage();
    const saves = await storage.openTab();
    storage.faults.set = (key, write) => (key.includes('huge') ? FULL() : write());
    expect(await saves.shelf.set('huge', 7)).toBe(false);
    await saves.apply(RACE);
    expect([await saves.shelf.get('huge'), await saves.shelf.keys('')]).toEqual([7, ['huge']]);
    expect([saves.status.kind, storage.items.get('profile').credits]).toEqual(['not-saving', PAY]);
    storage.faults.set = null;
    await wait(20);
    expect([saves.status.kind, storage.items.get('shelf/huge')]).toEqual(['saved', 7]);
  });
});
