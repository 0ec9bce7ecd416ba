import { formatTime } from '../../src/layout/format';
import { expectAccessible } from './support/axe';
import { button } from './support/driver';
import { openGame, pump, reload, snapshot, waitUntil } from './support/game';
import { press, raceByKeys, seed, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

const hud = async (page) => (await snapshot(page)).hudText.join(' ');
const expectHud = (page, text) =>
  expect.poll(() => pump(page, 0.3).then(() => hud(page))).toContain(text);
const MARKUP = '<img src=x><b>Zoë';

async function linkFrom(page, action, name) {
  await press(page, action);
  await page.getByLabel('Your name').fill(name);
  const link = await page.getByLabel('Challenge link').inputValue();
  await press(page, 'Close');
  return new URL(link).hash;
}

test('a challenge goes to a clean browser and back, with the right verdict both times', async ({
  page,
  browser,
  baseURL,
}) => {
  const tourer = { paint: '#38b6ff', engine: 2, grip: 1 };
  await seed(page, { profile: { version: 3, cars: { tourer }, selectedCar: 'tourer' } });
  await openGame(page);
  await press(page, 'Quick race', 'Time Attack', 'Rain');
  await expect(page.getByRole('list', { name: 'Target times' })).toContainText(/Ace0:\d\d\.\d{3}/);
  await startWith(page, 'Start');
  await expectHud(page, 'Chase Bronze');
  const first = (await raceByKeys(page)).timeSeconds;
  const challenge = await linkFrom(page, 'Challenge a friend', MARKUP);
  expect(challenge.length).toBeLessThan(4000);

  const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  await context.addInitScript(() => delete window.AudioContext);
  const friend = await context.newPage();
  await openGame(friend, `seed=1${challenge}`);
  await expectHud(friend, `Beat ${MARKUP}: ${formatTime(first)} in the Meridian`);
  // Or every reload would start it again.
  expect(new URL(friend.url()).hash).toBe('');
  // The friend loses by keeping the speed down.
  const second = (await raceByKeys(friend, 90, 'proving-ground', 20)).timeSeconds;
  const margin = (Math.round(second * 1000) - Math.round(first * 1000)) / 1000;
  expect(margin).toBeGreaterThan(0);
  await expect(friend.getByRole('heading', { name: 'You lost' })).toBeVisible();
  await expect(friend.locator('.duel p')).toHaveText(
    `${MARKUP} beat you by ${margin.toFixed(3)} s.`,
  );
  await expect(friend.locator('.podium, .news li, .duel img, .duel b')).toHaveCount(0);
  await expect(friend.locator('.lap-card')).toContainText('Meridian · Rain · Engine 2, grip 1');
  await expectAccessible(friend);
  const answer = await linkFrom(friend, 'Send it back', 'Sam');
  expect(Object.keys((await stored(friend, 'profile')).cars)).toEqual(['starter']);
  await context.close();

  await page.evaluate((hash) => (location.hash = hash), answer);
  await waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');
  const third = (await raceByKeys(page)).timeSeconds;
  const lead = (Math.round(second * 1000) - Math.round(third * 1000)) / 1000;
  await expect(page.locator('.duel')).toHaveText(`You wonYou beat Sam by ${lead.toFixed(3)} s.`);

  await reload(page);
  await press(page, 'Quick race', "Friends' laps (1)");
  await expect(page.getByRole('row')).toHaveText([/You/, new RegExp(`Sam.*${formatTime(second)}`)]);
  await expectAccessible(page);
  await startWith(page, "Race Sam's lap");
  await expectHud(page, 'Beat Sam');
  await page.keyboard.press('Escape');
  await press(page, 'Quit race', 'Practice');
  await startWith(page, 'Start');
  await page.keyboard.down('ArrowUp');
  await pump(page, 11, { fps: 5 });
  await expectHud(page, 'GHOST');
});

test('a link that is cut off says so, and leaves the game at its menu', async ({ page }) => {
  await openGame(page, 'seed=1#challenge=1.AAAFoM3xAAAA');
  await expect(page.getByText('The challenge link is cut off')).toBeVisible();
  await expect(button(page, 'Quick race')).toBeVisible();
});
