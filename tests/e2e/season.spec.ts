import { CAREER } from '../support/released';
import { button } from './support/driver';
import { openGame, pump, pumpToResults, pumpUntil, reload, snapshot } from './support/game';
import { hold, keysFor } from './support/keys';
import { driveToFinish } from './support/pilot';
import { creditsIn, press, raceByKeys, startWith, stored, wallet } from './support/saves';
import { expect, test } from './support/test';

const named = (page, name) => page.getByRole('button', { name });
const hudText = async (page) => (await snapshot(page)).hudText.join(' ');

async function openWith(page, profile) {
  await openGame(page, 'resolution=0.25');
  await stored(page, 'profile', profile);
  await reload(page);
}

test('after the career, Race now leads to qualifying, whose lap sets the grid', async ({
  page,
}) => {
  const events = Object.fromEntries(Array.from({ length: 12 }, (_, id) => [id, { medal: 1 }]));
  await openWith(page, { ...CAREER, series: {}, events, selectedCar: 'starter' });
  await expect(named(page, /Race now/)).toContainText('Novice, round 1');
  await startWith(page, /Race now/);
  await pump(page, 0.2);
  expect(await hudText(page)).toMatch(/Pole 0:\d\d/i);
  await raceByKeys(page);
  const row = page.getByRole('table', { name: 'Qualifying' }).getByRole('row', { name: /You/ });
  const slot = Number(await row.getByRole('cell').first().textContent());
  await expect(page.getByRole('heading', { name: new RegExp(`Qualified ${slot}`) })).toBeVisible();

  await startWith(page, 'Next Race');
  const [player, rival] = (await snapshot(page)).cars;
  expect([player.gridSlot, rival.name]).toEqual([slot, 'Pip Arden']);
  await expect
    .poll(async () => (await stored(page, 'profile'))?.season['novice-1']?.slot)
    .toBe(slot);
  expect(await stored(page, 'profile')).toMatchObject({ version: 3, cars: CAREER.cars, events });
});

test('a driver who is last after a lap of an elimination race is put out', async ({ page }) => {
  await openGame(page, 'resolution=0.25');
  await press(page, 'Season');
  await named(page, /Elimination/).click();
  await startWith(page, /^Race Novice/);
  await pumpUntil(page, 'racing');
  await pump(page, 1);
  expect(await hudText(page)).toMatch(/You are last/i);
  await pumpUntil(page, 'finished');
  await pump(page, 0.2);
  expect(await hudText(page)).toMatch(/ELIMINATED/);
  await pumpToResults(page);
  await expect(page.getByRole('row', { name: /Eliminated/ })).toHaveCount(4);
  await expect(page.getByRole('row').last()).toContainText('You');
  await expect(button(page, 'Retry')).toBeFocused();
});

test("a past day can be driven, and the shared line's link opens that day", async ({
  page,
  browser,
}) => {
  const day = '2026-03-01';
  await openGame(page, 'resolution=0.25');
  await page.evaluate((day) => (location.hash = `#daily=${day}`), day);
  await expect(named(page, '1 March: No medal').first()).toHaveAttribute('aria-pressed', 'true');
  await startWith(page, /^Race$/);
  await pumpUntil(page, 'racing');
  await driveToFinish(page, `daily-${day}`, (it) => hold(page, ...keysFor(it)), 120);
  await hold(page);
  await pumpToResults(page);
  expect(await creditsIn(wallet(page))).toBeGreaterThan(0);
  await press(page, 'Share');
  const line = await page.getByLabel('Link to the day').inputValue();
  expect(line).toMatch(/^Late Apex daily race, 1 Mar 2026: \d:\d\d\.\d{3} .*in the Meridian\. /);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(line.split(' ').at(-1).replace('#', '?resolution=0.25#'));
  await expect(friend.getByRole('main', { name: 'Daily race' })).toContainText('1 March 2026');
  await friend.evaluate(() => (location.hash = '#daily=2999-01-01'));
  await expect(friend.getByText('not to a day that can be driven')).toBeVisible();
  await friend.context().close();
});
