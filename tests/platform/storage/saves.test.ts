import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openSaves } from '../../../src/platform/storage/saves';
import { NEW_PROFILE } from '../../../src/profile/profile';
import { after, finishIn, medalFinish, quick } from '../../profile/finishes';
import V1 from '../../profile/fixtures/profile-v1.json';
import V2 from '../../profile/fixtures/profile-v2.json';
import { BLOCKED, fakeStorage, FULL, HANGING } from './fake-storage';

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

test('a stored version 1 profile is migrated, keeping its records', async () => {
  const storage = fakeStorage({ profile: V1 });
  await (await storage.openTab()).apply(RACE);
  expect(storage.items.get('profile')).toMatchObject({ version: 2, records: V1.records });
});

describe.each([
  ['full', { set: FULL }, /is full/],
  ['blocked', { get: BLOCKED, set: BLOCKED }, /is blocked/],
  ['hanging', { get: HANGING, set: HANGING }, /is not answering/],
])('with storage %s', (_, faults, cause) => {
  test('the game starts, says that it is not saving, and saves once it can', async () => {
    const storage = fakeStorage({ profile: V2 });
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
    expect(storage.items.get('profile')).toEqual(V2);

    storage.faults.get = storage.faults.set = null;
    await wait(20);
    expect(saves.status.kind).toBe('saved');
    expect(storage.items.get('profile').credits).toBe(V2.credits + PAY);
  });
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
  const initial = { profile: { version: 3, hovercraft: true } };
  const storage = fakeStorage(initial);
  const saves = await storage.openTab();
  await saves.apply(RACE);
  expect(saves.profile.credits).toBe(PAY);
  await saves.apply({ kind: 'replace', profile: NEW_PROFILE });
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

test('a reset keeps the previous profile set aside, across a reload', async () => {
  const storage = fakeStorage({ profile: V2 });
  await (await storage.openTab()).apply({ kind: 'replace', profile: NEW_PROFILE });
  const { profile, previous } = await storage.openTab();
  expect(profile.credits).toBe(0);
  expect(previous).toMatchObject(V2);
});

describe('the shelf', () => {
  test('keeps values apart from the profile, and lists them by prefix', async () => {
    const storage = fakeStorage({ profile: V2 });
    const { shelf } = await storage.openTab();
    for (const key of ['ghost/b', 'ghost/a', 'ghost/c', 'profile']) await shelf.set(key, { key });
    await shelf.remove('ghost/c');
    const later = await storage.openTab();
    expect(await later.shelf.keys('ghost/')).toEqual(['ghost/a', 'ghost/b']);
    expect(await later.shelf.get('ghost/a')).toEqual({ key: 'ghost/a' });
    expect(later.profile).toMatchObject(V2);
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
