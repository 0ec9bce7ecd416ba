import { formatTime } from '../../src/layout/format';
import { button } from './support/driver';
import { openGame, pump, pumpUntil, reload, snapshot } from './support/game';
import { creditsIn, press, raceByKeys, startWith, stored, wallet } from './support/saves';
import { expect, test } from './support/test';

/** Leaves the game on the main page. */
async function speedAfterTwoSeconds(page) {
  await button(page, 'Quick race').click();
  await startWith(page, 'Start');
  await pumpUntil(page, 'racing');
  await page.keyboard.down('ArrowUp');
  await pump(page, 2, { fps: 10 });
  await page.keyboard.up('ArrowUp');
  const { speed } = (await snapshot(page)).cars[0];
  await page.keyboard.press('Escape');
  await button(page, 'Quit race').click();
  await button(page, 'Back').click();
  return speed;
}

test('win a medal, buy a car and an upgrade, reload, and race in it, faster', async ({ page }) => {
  await openGame(page);
  // Less than the car and its upgrade cost, until the medal is paid.
  await stored(page, 'profile', { version: 2, credits: 700, quick: { rivals: 0 } });
  await reload(page);
  const stockSpeed = await speedAfterTwoSeconds(page);

  await startWith(page, /Race now/);
  await pump(page, 0.2);
  expect((await snapshot(page)).hudText.join(' ')).toMatch(/Gold 0:\d\d/i);
  const car = await raceByKeys(page);
  await expect(page.getByRole('heading', { name: /(Bronze|Silver|Gold) medal/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /You/ })).toContainText(formatTime(car.timeSeconds));
  await expect(page.getByRole('table')).not.toContainText('Racing');
  await expect(page.getByText('Unlocked: Through the Pack')).toBeVisible();
  await expect(button(page, 'Next Through the Pack')).toBeFocused();
  const credits = 700 + (await creditsIn(page.locator('.ledger .total dd')));
  expect(await creditsIn(wallet(page))).toBe(credits);

  await button(page, 'Garage').click();
  await page.getByRole('button', { name: /Flick RS/ }).click();
  await page.getByRole('button', { name: /^Buy/ }).click();
  await button(page, 'Cancel').click();
  expect(await creditsIn(wallet(page))).toBe(credits);
  for (const name of [/^Buy/, /Upgrade engine/]) {
    await page.getByRole('button', { name }).click();
    await button(page, 'Confirm').click();
  }
  await expect.poll(async () => (await stored(page, 'profile'))?.credits).toBe(credits - 775);

  await reload(page);
  await expect(page.getByRole('button', { name: /Race now/ })).toContainText('Through the Pack');
  expect((await speedAfterTwoSeconds(page)) / stockSpeed).toBeGreaterThan(1.13);
});

test('a Grand Prix round can be restarted, and once finished it stands after a reload', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 'Career', 'Championships');
  await page.getByRole('button', { name: /Club Series/ }).click();
  await startWith(page, 'Start series');
  const names = async () => (await snapshot(page)).cars.map(({ name }) => name);
  const field = await names();
  await page.keyboard.press('Escape');
  await button(page, 'Restart').click();
  const { place } = await raceByKeys(page, 120);
  await expect(button(page, 'Retry')).toHaveCount(0);

  await reload(page);
  await press(page, 'Career', 'Championships');
  await expect(page.getByRole('row', { name: /You/ })).toContainText(
    new RegExp(`You${place}(st|nd|rd|th)`),
  );
  await startWith(page, /^Round 2/);
  expect([(await snapshot(page)).circuit, await names()]).toEqual(['mirage-bowl', field]);
});
