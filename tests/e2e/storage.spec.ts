import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { CAREER, DATABASE } from '../support/released';
import { launchOptions } from './support/browser';
import { openGame } from './support/game';
import { circuitTile, expectCredits, press, raceByKeys, ring, seed, stored } from './support/saves';
import { upload } from './support/sim';
import { expect, test } from './support/test';

/** Lets a test fail the game's opens of IndexedDB, or leave them unanswered, and cut its connections. */
function meddle({ fault, times }) {
  const { open } = IDBFactory.prototype;
  const connections = [];
  window.opens = { fault, times, cut: () => connections.forEach((it) => it.close()) };
  IDBFactory.prototype.open = function (...args) {
    if (window.opens.times-- > 0) {
      const request = { error: new DOMException('Connection lost.', 'UnknownError') };
      if (window.opens.fault === 'fails') setTimeout(() => request.onerror(new Event('error')));
      return request;
    }
    const request = open.apply(this, args);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
}

const mend = (page) => page.evaluate(() => void (window.opens.times = 0));
const units = async (page) => (await stored(page, 'profile'))?.settings.units;

test('one failed open goes unnoticed, and what is played next is there on the next visit', async ({
  page,
  context,
}) => {
  await seed(page, { profile: CAREER });
  await page.addInitScript(meddle, { fault: 'fails', times: 1 });
  await openGame(page);
  await expectCredits(page, CAREER.credits);
  await press(page, 'Settings', 'km/h');
  await expect.poll(() => units(page)).toBe('kmh');
  const next = await context.newPage();
  await openGame(next);
  await press(next, 'Settings');
  await expect(next.getByRole('button', { name: 'km/h', pressed: true })).toBeVisible();
});

for (const fault of ['fails', 'hangs']) {
  test(`while opening ${fault} the game says so, and then the career and its circuits return`, async ({
    page,
  }) => {
    await seed(page, DATABASE);
    await page.addInitScript(meddle, { fault, times: 1e9 });
    await openGame(page);
    await expect(page.getByRole('alert')).toContainText('Not saving');
    await press(page, 'Settings', 'Small', 'Back', 'Quick race');
    await mend(page);
    await expect(page.getByRole('alert')).toHaveCount(0, { timeout: 30_000 });
    await expectCredits(page, CAREER.credits);
    await expect(circuitTile(page, 'Côte Sauvage')).toBeVisible();
    const profile = await stored(page, 'profile');
    expect(profile).toMatchObject({
      records: CAREER.records,
      settings: { touch: { size: 'small' } },
    });
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test('after a failed reconnect a finish is saved with no reload and no error panel', async ({
  page,
}) => {
  await seed(page, { profile: CAREER });
  await page.addInitScript(meddle, { fault: 'fails', times: 0 });
  await openGame(page, 'circuit=proving-ground&cars=1&laps=1');
  await page.evaluate(() => ((window.opens.times = Infinity), window.opens.cut()));
  await raceByKeys(page);
  await expect(page.getByRole('alert')).toContainText('Not saving');
  await mend(page);
  await expect(page.getByRole('alert')).toHaveCount(0, { timeout: 30_000 });
  expect((await stored(page, 'profile')).totals.finishes).toBe(CAREER.totals.finishes + 1);
  await expect(page.locator('#failure')).toHaveCount(0);
});

test('a profile whose file a disk cleaner has deleted comes back from its copy', async ({
  baseURL,
}, { outputDir }) => {
  const visit = async (act) => {
    const context = await chromium.launchPersistentContext(outputDir, {
      ...launchOptions,
      baseURL,
    });
    await act(await context.newPage()).finally(() => context.close());
  };
  // Only a large value gets a file of its own.
  const profile = { ...CAREER, padding: randomBytes(500_000).toString('base64') };
  await visit((page) => seed(page, { profile, 'profile.last-good': CAREER }));
  const files = readdirSync(outputDir, { recursive: true })
    .map((name) => path.join(outputDir, name))
    .filter((file) => file.includes('indexeddb.blob') && statSync(file).isFile());
  expect(files).toHaveLength(1);
  rmSync(files[0]);
  await visit(async (page) => {
    await openGame(page);
    await expect(page.getByRole('status')).toContainText('the last good copy is in use');
    await expectCredits(page, CAREER.credits);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('a browser with no IndexedDB at all saves in localStorage', async ({ page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await openGame(page);
  await press(page, 'Settings', 'mph');
  await expect.poll(() => page.evaluate(() => localStorage['late-apex/profile'])).toContain('mph');
  await openGame(page);
  await press(page, 'Settings');
  await expect(page.getByRole('button', { name: 'mph', pressed: true })).toBeVisible();
});

test('an open tab keeps the cars, events and fields that a later one has stored', async ({
  page,
}) => {
  await seed(page, { profile: CAREER });
  await openGame(page);
  const added = {
    cars: { ...CAREER.cars, hovercraft: { engine: 2 } },
    events: { ...CAREER.events, 99: { medal: 3 } },
    rivalry: { with: 'Ada' },
  };
  await stored(page, 'profile', { ...CAREER, ...added });
  await press(page, 'Settings', 'km/h');
  await expect
    .poll(() => stored(page, 'profile.last-good'))
    .toMatchObject({ ...added, settings: { units: 'kmh' } });
  expect(await stored(page, 'profile')).toMatchObject(added);
});

test("two tabs keep and show each other's tuning", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  const values = { 'handling.grip': 21.5, 'ai.normalPace': 0.95 };
  for (const tab of tabs) await openGame(tab, 'debug&resolution=0.25', { realTime: true });
  for (const [i, [name, value]] of Object.entries(values).entries()) {
    await tabs[i].getByRole('searchbox').fill(name);
    await tabs[i].getByLabel(name, { exact: true }).fill(String(value));
    await tabs[i].getByLabel(name, { exact: true }).press('Enter');
  }
  await expect.poll(async () => (await stored(page, 'shelf/tuning'))?.values).toEqual(values);
  for (const tab of tabs)
    await expect(tab.getByRole('button', { name: 'Reset all (2)' })).toBeVisible();
});

test("two tabs see each other's imported and deleted circuits", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await openGame(tab);
    await press(tab, 'Quick race');
  }
  await upload(page, 'Import circuit', ['x,y', ...ring(80, 60)].join('\n'));
  await page.getByLabel('Name').fill('Home loop');
  await press(page, 'Add circuit');
  await circuitTile(other, 'Home loop').click();
  await press(other, 'Delete circuit', 'Delete');
  await expect(circuitTile(page, 'Home loop')).toBeHidden();
});
