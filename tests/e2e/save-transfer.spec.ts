import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { formatTime } from '../../src/layout/format';
import { CAREER, DATABASE, PROVING_GROUND } from '../support/released';
import { button } from './support/driver';
import { openGame } from './support/game';
import {
  circuitTile,
  expectCredits,
  ghostTimeOn,
  importSave,
  press,
  raceByKeys,
  ring,
  seed,
  startWith,
  stored,
} from './support/saves';
import { download } from './support/sim';
import { expect, test } from './support/test';

const UNTUNED = { ...DATABASE, 'shelf/tuning': null };
const saveWith = (fields) =>
  JSON.stringify({ format: 'late-apex-save', profile: { ...CAREER, ...fields } });
const exported = async (page, name = 'Export save') =>
  readFileSync(await download(page, name), 'utf8');
const toasts = (page) => page.locator('.toasts');

async function openProfile(page, database) {
  await seed(page, database);
  await openGame(page);
  await press(page, 'Profile');
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
}

test('an import asks first, showing both careers, and five replaced ones can be restored', async ({
  page,
}) => {
  await openProfile(page, { profile: CAREER });
  await importSave(page, saveWith({ credits: 1001 }));
  await expect(page.getByRole('region', { name: 'Now' })).toContainText(/Credits226.*Medals2/);
  await expect(page.getByRole('region', { name: 'In the file' })).toContainText('Credits1,001');
  await expect(button(page, 'Cancel')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  expect(await stored(page, 'profile')).toEqual(CAREER);

  for (const credits of [1001, 1002, 1003, 1004, 1005]) {
    await importSave(page, saveWith({ credits }));
    await press(page, 'Replace');
    await expect.poll(async () => (await stored(page, 'profile'))?.credits).toBe(credits);
  }
  await openGame(page);
  await press(page, 'Profile', 'Restore previous');
  const choices = page.getByRole('group', { name: 'Profiles set aside' }).getByRole('button');
  await expect(choices).toHaveText([/^1,004/, /^1,003/, /^1,002/, /^1,001/, /^226/]);
  await expectAccessible(page);
  await choices.last().click();
  await press(page, 'Restore');
  await expectCredits(page, 226);
});

test('a restore keeps the present settings, unless asked for the old ones', async ({ page }) => {
  await openProfile(page, UNTUNED);
  const now = async () => {
    const { credits, settings } = await stored(page, 'profile');
    return [credits, settings.units];
  };
  await press(page, 'Restore previous', 'Restore');
  await expect.poll(now).toEqual([124, 'mph']);
  await press(page, 'Dismiss', 'Back', 'Settings', 'km/h', 'Back', 'Profile');
  await press(page, 'Restore previous', 'On', 'Restore');
  await expect.poll(now).toEqual([226, 'mph']);
});

test('a record keeps its own ghost through a reset, a slower lap, a restore and an import', async ({
  page,
}) => {
  const fast = formatTime(CAREER.records[PROVING_GROUND].bestLapSeconds);
  await openProfile(page, UNTUNED);
  await press(page, 'Reset', 'Reset progress', 'Back', 'Quick race', 'Time Attack');
  await startWith(page, 'Start');
  // Held to 25 m/s, the lap is slower than that record.
  await raceByKeys(page, 60, 'proving-ground', 25);
  await press(page, 'Challenge a friend');
  const slow = await page.locator('.challenge-time').textContent();
  expect(slow > fast).toBe(true);
  await expect.poll(async () => (await stored(page, 'profile'))?.totals.finishes).toBe(1);

  await openGame(page);
  await press(page, 'Profile');
  const slowSave = await exported(page);
  await press(page, 'Restore previous', 'Restore');
  await expect.poll(async () => (await stored(page, 'profile'))?.credits).toBe(CAREER.credits);
  await openGame(page);
  expect(await ghostTimeOn(page, 'Proving Ground')).toBe(fast);

  await press(page, 'Profile');
  await importSave(page, slowSave);
  await press(page, 'Replace');
  await expect(toasts(page)).toContainText('Save imported');
  await openGame(page);
  expect(await ghostTimeOn(page, 'Proving Ground')).toBe(slow);
});

test('three of the largest circuits and one that cannot be read all reach a clean browser', async ({
  page,
  browser,
}) => {
  const large = (radius) => ({
    format: 'late-apex-circuit',
    version: 1,
    name: `Large ${radius}`,
    points: ring(200_000, radius).map(([x, y]) => ({ x, y, width: 12 })),
  });
  const damaged = { format: 'late-apex-circuit', version: 1, points: 7 };
  await seed(page, { profile: CAREER, 'shelf/circuit/custom-bad': damaged });
  for (const radius of [3000, 3500, 4000]) {
    // Playwright takes a minute to pass so many objects, and a moment to pass their text.
    await page.evaluate(`new Promise((resolve) => {
      indexedDB.open('late-apex').onsuccess = ({ target: { result } }) => {
        const store = result.transaction('keyvaluepairs', 'readwrite').objectStore('keyvaluepairs');
        const file = JSON.parse(${JSON.stringify(JSON.stringify(large(radius)))});
        store.put(file, 'shelf/circuit/custom-${radius}').onsuccess = () => resolve(result.close());
      };
    })`);
  }
  await openGame(page);
  await press(page, 'Profile');
  const text = await exported(page);
  expect(text.length).toBeGreaterThan(23e6);
  await expect(toasts(page)).toContainText('could not be read. The file holds it as it is');

  const clean = await browser.newPage();
  await openGame(clean);
  await press(clean, 'Profile');
  await importSave(clean, text);
  await expect(toasts(clean)).toContainText('Save imported', { timeout: 90_000 });
  expect(await stored(clean, 'shelf/circuit/custom-bad')).toEqual(damaged);
  await press(clean, 'Back', 'Quick race');
  await expect(circuitTile(clean, /Large/)).toHaveCount(3);
  await clean.close();
});

test.describe('where the browser is asked to keep the save', () => {
  const OFFER = 'has not promised to keep your save';

  /** Opens Profile over a career, which is what makes the game ask, and goes back to the main page. */
  async function visit(page, { granted = false, standalone } = {}) {
    await page.addInitScript(
      ({ granted, standalone }) => {
        navigator.storage.persist = async () => granted || window.installed === true;
        if (standalone !== undefined) navigator.standalone = standalone;
      },
      { granted, standalone },
    );
    await openProfile(page, { profile: CAREER });
    await press(page, 'Back');
  }

  test('and agrees, nothing is offered', async ({ page }) => {
    await visit(page, { granted: true });
    await press(page, 'Profile', 'Back');
    await expect(page.getByText(OFFER)).toHaveCount(0);
  });

  test('and refuses, a backup is offered once, after the race', async ({ page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => false));
    await openGame(page, 'circuit=proving-ground&cars=1&laps=1');
    await raceByKeys(page);
    await expect(toasts(page)).toBeEmpty();
    await press(page, 'Back');
    if (!(await button(page, 'Profile').isVisible())) await press(page, 'Back');
    await expect(toasts(page)).toContainText(OFFER);
    await press(page, 'Keep it safe');
    const { profile } = JSON.parse(await exported(page, 'Save a backup'));
    expect(profile.totals.finishes).toBe(1);

    await openGame(page);
    await press(page, 'Profile');
    await expect(page.getByRole('main').getByText(OFFER)).toBeAttached();
    // An offer takes a moment to come, and would then stay through these pages.
    await press(page, 'Back', 'Settings', 'Back');
    await expect(toasts(page)).toBeEmpty();
  });

  test('and refuses, the game is installed at a word where the browser can do that', async ({
    page,
  }) => {
    await visit(page);
    await page.evaluate(() => {
      const prompt = async () => void (window.installed = true);
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await press(page, 'Keep it safe', 'Install', 'Profile');
    expect(await page.evaluate(() => window.installed)).toBe(true);
    await expect(page.getByText(OFFER)).toHaveCount(0);
  });

  test("and Safari refuses, the save is carried across to the Home Screen's app", async ({
    page,
    browser,
  }) => {
    await visit(page, { standalone: false });
    await press(page, 'Keep it safe');
    const backup = await exported(page, 'Save a backup');
    await expect(page.getByRole('dialog')).toContainText(/seven days.*Add to Home Screen/);
    await expectAccessible(page);

    const app = await browser.newPage();
    await app.addInitScript(() => (navigator.standalone = true));
    await openGame(app);
    await press(app, 'Go to Profile');
    await importSave(app, backup);
    await expectCredits(app, JSON.parse(backup).profile.credits);
    await app.close();
  });
});
