import { readFileSync } from 'node:fs';
import { released } from '../support/released';
import { button } from './support/driver';
import { openGame, pump, pumpUntil, reload, snapshot } from './support/game';
import { creditsIn, importSave, raceByKeys, startWith, stored, wallet } from './support/saves';
import { expect, test } from './support/test';

const ONE_LAP = 'circuit=proving-ground&cars=1&laps=1';
const SAVE = released('save.json');
const { profile: PROFILE } = JSON.parse(SAVE);

const earned = (page) => creditsIn(page.locator('.ledger .total dd'));

test('with storage full the results say so, and the finish is saved once there is room', async ({
  page,
}) => {
  await openGame(page, ONE_LAP);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await raceByKeys(page);
  await expect(page.getByRole('alert')).toContainText(/Not saving.*is full/);
  await page.evaluate(() => void window.makeRoom());
  await expect(page.getByRole('alert')).toHaveCount(0, { timeout: 30_000 });
  expect((await stored(page, 'profile')).credits).toBe(await earned(page));
});

const FAULTS = {
  blocked() {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  },
  'not answering'() {
    IDBFactory.prototype.open = () => ({});
  },
};

for (const [cause, fault] of Object.entries(FAULTS)) {
  test(`with storage ${cause} the game plays, and says that it is not saving`, async ({ page }) => {
    await page.addInitScript(`({ ${fault} })[${JSON.stringify(cause)}]()`);
    await openGame(page);
    await expect(page.getByRole('alert')).toContainText(`storage is ${cause}`);
    await startWith(page, /Race now/);
    await pumpUntil(page, 'racing');
    await page.keyboard.down('ArrowUp');
    await pump(page, 1, { fps: 10 });
    expect((await snapshot(page)).cars[0].speed).toBeGreaterThan(3);
    await expect(page.getByRole('alert')).toHaveText('Not saving');
  });
}

test('a newer save is byte for byte unchanged after a race', async ({ page }) => {
  const newer = { ...PROFILE, version: 4, hovercraft: ['ünknown'] };
  await openGame(page, ONE_LAP);
  await stored(page, 'profile', newer);
  await reload(page);
  await raceByKeys(page);
  await expect(page.getByRole('alert')).toContainText('newer');
  expect(await earned(page)).toBeGreaterThan(0);
  expect(JSON.stringify(await stored(page, 'profile'))).toBe(JSON.stringify(newer));
});

test('two tabs that each finish a race keep both rewards', async ({ page, context }) => {
  const other = await context.newPage();
  // Deaf to the first tab, it has only its rereading to keep that tab's finish.
  await other.addInitScript('BroadcastChannel.prototype.addEventListener = () => {}');
  for (const tab of [page, other]) await openGame(tab, ONE_LAP);
  for (const tab of [page, other]) await raceByKeys(tab);
  const credits = (await earned(page)) + (await earned(other));
  for (const tab of [page, other]) await expect.poll(() => creditsIn(wallet(tab))).toBe(credits);
  expect(await stored(page, 'profile')).toMatchObject({ credits, totals: { finishes: 2 } });
});

test('a save travels to a clean browser, and a bad file changes nothing', async ({
  page,
  browser,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  await openGame(page);
  await button(page, 'Profile').click();
  await importSave(page, SAVE.replaceAll('Côte Sauvage', markup));
  await expect(page.getByRole('rowheader', { name: markup })).toBeAttached();
  // The release's laps are given their cars, from their ghosts, a moment after the import.
  await expect
    .poll(async () => JSON.stringify((await stored(page, 'profile'))?.records))
    .toContain('starter/dry');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export save').click();
  const exported = readFileSync(await (await downloading).path(), 'utf8');

  const clean = await browser.newPage();
  await openGame(clean);
  await button(clean, 'Profile').click();
  await importSave(clean, `\ufeff${exported.replaceAll('\n', '\r\n')}`);
  await expect(clean.getByRole('status')).toContainText('Save imported');
  const imported = await stored(clean, 'profile');
  expect({ ...imported, applied: [] }).toEqual(JSON.parse(exported).profile);
  expect(imported.cars).toEqual(PROFILE.cars);

  for (const [content, cause] of [
    ['x,y\n0,0', 'not a Late Apex save'],
    [exported.slice(0, 400), 'cut off'],
  ]) {
    await importSave(clean, content);
    await expect(clean.getByRole('status')).toContainText(cause);
  }
  expect(await stored(clean, 'profile')).toEqual(imported);

  await button(clean, 'Reset').click();
  await button(clean, 'Reset progress').click();
  await expect.poll(() => creditsIn(wallet(clean))).toBe(0);
  await button(clean, 'Restore previous').click();
  await button(clean, 'Restore').click();
  await expect.poll(() => creditsIn(wallet(clean))).toBe(PROFILE.credits);
  await clean.close();
});
