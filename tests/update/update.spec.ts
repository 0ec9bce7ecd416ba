// An open copy of the release, whose site is replaced by this build.

import { cpSync, rmSync } from 'node:fs';
import { button, setHidden } from '../e2e/support/driver';
import { openGame, ready, waitUntil } from '../e2e/support/game';
import {
  creditsIn,
  expectCredits,
  ghostTimeOn,
  press,
  raceByKeys,
  startWith,
  stored,
} from '../e2e/support/saves';
import { serveBuild } from '../e2e/support/serve';
import { expect, test as base } from '../e2e/support/test';

const OFFER = 'A new version of Late Apex is ready.';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use, info) => {
    const folder = info.outputPath('site');
    const publish = (build) => {
      rmSync(folder, { recursive: true, force: true });
      cpSync(build, folder, { recursive: true });
    };
    publish(process.env.EARLIER_DIST);
    const server = await serveBuild(folder);
    await use({ ...server, publish });
    server.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

/** Wins a medal, sets a record with a ghost and changes a setting. Ends on the main page. */
async function playRelease(page) {
  await page.clock.setFixedTime('2027-01-01T12:00Z');
  await openGame(page);
  await startWith(page, /Race now/);
  await waitUntil(page, () => navigator.serviceWorker.controller ?? window.pumpFrames(1, 5));
  await openGame(page);
  await startWith(page, /Race now/);
  await raceByKeys(page);
  await press(page, 'Back', 'Quick race', 'Time Attack');
  await startWith(page, 'Start');
  await raceByKeys(page);
  await press(page, 'Challenge a friend');
  const ghost = await page.locator('.challenge-time').textContent();
  await press(page, 'Close', 'Back');
  if (!(await button(page, 'Settings').isVisible())) await press(page, 'Back');
  await press(page, 'Settings', 'mph', 'Back');
  await expect.poll(async () => (await stored(page, 'profile')).settings.units).toBe('mph');
  await expect(button(page, 'Season')).toHaveCount(0);
  const credits = await creditsIn(page.locator('.driver .credits'));
  const next = await page.locator('.hero').textContent();
  return { ghost, credits, next, profile: await stored(page, 'profile') };
}

/** The site changes while the game is in the background, and the player comes back to it. */
async function publishUpdate(page, site) {
  await setHidden(page, true);
  site.publish(process.env.DIST);
  await page.clock.setFixedTime('2027-01-01T13:00Z');
  await setHidden(page, false);
  await expect(page.getByText(OFFER)).toBeVisible({ timeout: 60_000 });
}

async function expectWhole(page, { ghost, credits, next, profile }) {
  await expect(button(page, 'Season')).toBeVisible();
  await ready(page);
  await expectCredits(page, credits);
  await expect(page.getByText(OFFER)).toHaveCount(0);
  await expect(page.locator('.hero')).toHaveText(next);
  await press(page, 'Settings');
  await expect(button(page, 'mph')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Back');
  expect(await ghostTimeOn(page, 'Proving Ground')).toBe(ghost);
  const { events, cars, totals } = profile;
  expect(await stored(page, 'profile')).toMatchObject({ version: 3, events, cars, totals });
}

test('a player who takes the offer has their save, in a second tab too', async ({
  page,
  context,
  site,
}) => {
  const save = await playRelease(page);
  const other = await context.newPage();
  await openGame(other);
  await publishUpdate(page, site);
  await press(page, 'Update');
  await expectWhole(page, save);

  await press(page, 'Quick race');
  await startWith(page, 'Start');
  await raceByKeys(page);
  const { totals, credits } = await stored(page, 'profile');
  expect(totals.finishes).toBe(save.profile.totals.finishes + 1);

  // The release, still open there, must not write over what this version has saved.
  await press(other, 'Settings', 'km/h', 'Back');
  await expect(other.getByRole('alert')).toContainText('your save is from a newer Late Apex');
  await other.reload();
  await expect(button(other, 'Season')).toBeVisible();
  await expectCredits(other, credits);
});

test('a player who ignores it, and comes back with no connection, has it too', async ({
  page,
  context,
  site,
}) => {
  const save = await playRelease(page);
  await publishUpdate(page, site);
  site.close();
  const [, newer] = context.serviceWorkers();
  await page.close();
  await expect.poll(() => newer.evaluate(() => self.serviceWorker.state)).toBe('activated');
  const again = await context.newPage();
  await openGame(again);
  await expectWhole(again, save);
});
