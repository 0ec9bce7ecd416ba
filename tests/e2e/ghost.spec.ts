import { button } from './support/driver';
import { openGame, pump, ready, snapshot } from './support/game';
import { raceByKeys, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

const hud = async (page) => (await snapshot(page)).hudText.join(' ');

test('a best lap comes back as a ghost, and a link takes it to a clean browser', async ({
  page,
  browser,
  baseURL,
}) => {
  await openGame(page);
  await button(page, 'Quick race').click();
  await button(page, 'Time Attack').click();
  await startWith(page, 'Start');
  const { timeSeconds } = await raceByKeys(page);
  await button(page, 'Challenge a friend').click();
  const link = await page.getByLabel('Challenge link').inputValue();
  expect(link.length).toBeLessThan(4000);
  const time = await page.locator('.challenge-time').textContent();
  expect(Number(time.slice(2))).toBeCloseTo(timeSeconds, 2);

  const [[circuit, record]] = Object.entries((await stored(page, 'profile')).records);
  const key = `${circuit}/${record.bestLapSeconds}`;
  await expect.poll(() => stored(page, `shelf/ghost/${key}`)).toMatch(/^1\./);

  await page.goto('./?inspect&resolution=0.5&autopilot');
  await ready(page);
  await button(page, 'Quick race').click();
  await button(page, 'Practice').click();
  await startWith(page, 'Start');
  await pump(page, 12, { fps: 5 });
  await expect.poll(() => pump(page, 0.1).then(() => hud(page))).toContain('GHOST');

  const friend = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await openGame(friend, `autopilot${new URL(link).hash}`);
  expect((await snapshot(friend)).phase).toBe('countdown');
  expect(await hud(friend)).toContain(time);
  // Or every reload would start it again.
  expect(new URL(friend.url()).hash).toBe('');
  await pump(friend, 20, { fps: 5 });
  // The autopilot is quicker than the cautious lap that was driven by keys.
  expect(await hud(friend)).toMatch(/GHOST [-−]\d/);
  expect(await stored(friend, `shelf/ghost/${key}`)).toBeUndefined();
  expect((await stored(friend, 'profile'))?.records ?? {}).toEqual({});
  await friend.context().close();
});

test('a link that is cut off says so, and leaves the game at its menu', async ({ page }) => {
  await openGame(page, 'seed=1#challenge=1.AAAFoM3xAAAA');
  await expect(page.getByText('The challenge link is cut off')).toBeVisible();
  await expect(button(page, 'Quick race')).toBeVisible();
});
