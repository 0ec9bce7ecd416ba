import { expectAccessible } from './support/axe';
import { button } from './support/driver';
import { openGame, pump, pumpToResults, pumpUntil, snapshot, waitUntil } from './support/game';
import { hold, keysFor } from './support/keys';
import { driveUntil } from './support/pilot';
import { press, raceByKeys, stored } from './support/saves';
import { expect, test } from './support/test';

const hud = async (page) => (await snapshot(page)).hudText.join(' ');
const counting = (page) => waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');

test('the coach names three turns, and one press drills the worst, again and again', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1&laps=1');
  await raceByKeys(page);
  await press(page, 'Coach');
  const advice = page.locator('.advice li');
  await expect(advice).toHaveText(Array(3).fill(/^Turn \d cost \d\.\d\ss: you .*Try turn \d$/));
  await expect(page.getByText(/^The standing start cost/)).toBeVisible();
  await expectAccessible(page);
  const earned = await stored(page, 'profile');

  await page.keyboard.press('Enter');
  await counting(page);
  await pump(page, 0.3);
  const [start] = (await snapshot(page)).cars;
  expect(start.speed).toBeGreaterThan(20);
  expect(await hud(page)).toMatch(/TURN \d: TRY 1/);
  const work = (decision) => hold(page, ...keysFor(decision));
  await driveUntil(page, 'proving-ground', work, 30, ({ hudText }) =>
    hudText.join().includes('TRY 2'),
  );
  await hold(page);
  await pump(page, 0.3);
  expect(await hud(page)).toMatch(/(Gained|Lost) \d+\.\d\d\ss/);
  expect((await snapshot(page)).cars[0]).toMatchObject({
    x: start.x,
    y: start.y,
    speed: start.speed,
  });

  await page.keyboard.press('Escape');
  await press(page, 'Quit race');
  await expect(advice).toHaveCount(3);
  expect(await stored(page, 'profile')).toEqual(earned);
});

test('a viewer takes the wheel of a replay, earns nothing, and comes back to it', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=3&laps=1&autopilot');
  await pumpToResults(page);
  await press(page, 'Watch replay');
  await page.getByLabel('Race time').fill('20');
  await page.keyboard.press('t');
  await counting(page);
  const taken = await snapshot(page);
  expect(taken.raceSeconds).toBeCloseTo(20, 1);
  await pumpUntil(page, 'racing');
  await hold(page, 'ArrowDown');
  await pump(page, 1);
  expect((await snapshot(page)).cars[0].speed).toBeLessThan(taken.cars[0].speed - 8);
  expect(await hud(page)).toContain('TAKEN OVER');

  await raceByKeys(page);
  await expect(page.getByText('A race that was taken over earns nothing.')).toBeVisible();
  expect((await stored(page, 'profile'))?.totals.finishes ?? 0).toBe(0);
  await press(page, 'Retry');
  expect((await snapshot(page)).hash).toBe(taken.hash);
  await page.keyboard.press('Escape');
  await press(page, 'Quit race');
  await expect(button(page, 'Take over')).toBeVisible();
});
