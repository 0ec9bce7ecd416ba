import { readFileSync } from 'node:fs';
import { formatTime } from '../../src/layout/format';
import { CAREER, DATABASE, LOCAL_STORAGE, released, STRAYS } from '../support/released';
import { button } from './support/driver';
import { openGame, pump, snapshot } from './support/game';
import { expectCredits, ghostTimeOn, importSave, press, seed } from './support/saves';
import { download, upload } from './support/sim';
import { expect, test } from './support/test';

const SECOND = STRAYS.profile;
const pressed = (page, name) => expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
const tuned = (page, name, value) =>
  expect(page.getByLabel(name, { exact: true })).toHaveValue(value);

/** From the main page. */
async function expectRecordsAndGhosts(page, { records }) {
  await press(page, 'Profile');
  for (const { name, bestLapSeconds } of Object.values(records)) {
    const row = page
      .locator('.records tbody', { hasText: name })
      .getByRole('row', { name: /Wren GT/ });
    await expect(row).toContainText(formatTime(bestLapSeconds));
  }
  await press(page, 'Back');
  for (const { name, bestLapSeconds, bestTimes } of Object.values(records)) {
    // A lap from the grid cannot be sent. Its row has a car, so its ghost has been read.
    if (bestLapSeconds === bestTimes['race:1']) continue;
    expect(await ghostTimeOn(page, name)).toBe(formatTime(bestLapSeconds));
  }
}

async function expectCareer(page) {
  await expectCredits(page, 226);
  await expect(page.getByRole('button', { name: /Race now/ })).toContainText(
    'Club Series, round 2',
  );
  await press(page, 'Career', 'Championships');
  await expect(page.getByRole('row', { name: /You/ })).toContainText('8th');
  await press(page, 'Back', 'Back', 'Garage');
  await pressed(page, 'Sky');
  await expect(page.getByRole('img', { name: 'Level 1 of 3' })).toHaveCount(1);
  await press(page, 'Back', 'Settings');
  for (const choice of ['mph', 'North up', 'Large']) await pressed(page, choice);
  await expect(page.getByLabel('Music')).toHaveValue('55');
  await press(page, 'Keys and buttons');
  await expect(button(page, 'Handbrake, key 1: B')).toBeVisible();
  await press(page, 'Done', 'Back', 'Profile');
  await expect(page.locator('.shelf').getByRole('img', { name: /Bronze/ })).toHaveCount(2);
  await press(page, 'Back');
  await expectRecordsAndGhosts(page, CAREER);
}

test("the release's stored keys open whole", async ({ page }) => {
  await seed(page, DATABASE);
  await openGame(page);
  await expect(page.getByRole('status')).toContainText('The game is tuned');
  await press(page, 'Dismiss');
  await expectCareer(page);
  await press(page, 'Profile', 'Restore previous', 'Restore');
  await expectCredits(page, 124);
  await openGame(page, 'debug');
  await page.getByRole('searchbox').fill('handling.grip');
  await tuned(page, 'handling.grip', '21.5');
});

test("the release's exported save opens whole", async ({ page }) => {
  await openGame(page);
  await press(page, 'Profile');
  await importSave(page, released('save.json'));
  await expect(page.getByRole('status')).toHaveText('Save imported: 226 credits and 1 car.');
  await press(page, 'Dismiss', 'Back');
  await expectCareer(page);
});

test("the release's tuning file opens whole", async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=1&debug');
  await upload(page, 'Import', released('tuning.json'));
  await expect(button(page, 'Reset all (2)')).toBeVisible();
  for (const [name, value] of [
    ['handling.grip', '21.5'],
    ['nitro.drain', /^0\.40*$/],
  ]) {
    await page.getByRole('searchbox').fill(name);
    await tuned(page, name, value);
  }
  await pump(page, 0.2);
  expect((await snapshot(page)).hudText.join(' ')).toContain('TUNED');
});

for (const [file, circuit, time] of [
  ['challenge-built-in.txt', 'proving-ground', 29.32352587161517],
  ['challenge-imported.txt', 'custom-63e859bc', 18.09997569139668],
]) {
  test(`the release's link starts a race against its ghost on ${circuit}`, async ({ page }) => {
    await openGame(page, `autopilot${new URL(released(file)).hash}`);
    await pump(page, 14, { fps: 5 });
    const { hudText, circuit: raced } = await snapshot(page);
    expect(raced).toBe(circuit);
    expect(hudText.join(' ')).toContain(formatTime(time));
    expect(hudText.join(' ')).toMatch(/GHOST [-−+]\d\./);
  });
}

test('a career that the release left in localStorage comes back whole', async ({ page }) => {
  await seed(page, {}, LOCAL_STORAGE);
  await openGame(page);
  await expect(page.getByRole('status')).toContainText('is back in play');
  await openGame(page);
  await expect(page.getByRole('status')).toHaveText(/^The game is tuned/);
  await press(page, 'Dismiss');
  await expectCredits(page, SECOND.credits);
  await expectRecordsAndGhosts(page, SECOND);
});

test('with another career in IndexedDB, both are kept and the player is told', async ({ page }) => {
  await seed(page, DATABASE, LOCAL_STORAGE);
  await openGame(page);
  await expect(page.getByRole('status')).toContainText('This browser held two careers');
  await press(page, 'OK', 'Dismiss');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expectCredits(page, CAREER.credits);
  await expectRecordsAndGhosts(page, CAREER);

  await press(page, 'Profile');
  const tuning = readFileSync(await download(page, 'Export tuning'), 'utf8');
  expect(JSON.parse(tuning)).toEqual(STRAYS['shelf/tuning']);
  await press(page, 'Restore previous');
  await page.getByRole('button', { name: /Found in this browser/ }).click();
  await press(page, 'Restore', 'Dismiss', 'Back');
  await expectCredits(page, SECOND.credits);
  await expectRecordsAndGhosts(page, SECOND);
});
