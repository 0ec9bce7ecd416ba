// A press that is meant for one screen must not land on the next.

import { CAREER } from '../support/released';
import { button } from './support/driver';
import { fingersOn, on } from './support/fingers';
import { openGame, pump, pumpUntil, reload, snapshot } from './support/game';
import { A, fakeGamepad, plug, press } from './support/gamepad';
import { startWith, stored } from './support/saves';
import { expect, test } from './support/test';

const RACE = 'circuit=proving-ground&cars=1&laps=1&autopilot&resolution=0.25';
const results = (page) => page.getByRole('main', { name: 'Results' });

/** Holds the page's long timers, so that a press comes just as the results open however slow the machine. */
async function finishInStoppedTime(page) {
  await pumpUntil(page, 'finished');
  await page.evaluate(() => {
    const { setTimeout } = window;
    const held = [];
    window.setTimeout = (...args) => (args[1] > 100 ? -held.push(args) : setTimeout(...args));
    window.letTimePass = () => {
      window.setTimeout = setTimeout;
      for (const args of held) setTimeout(...args);
    };
  });
  await pump(page, 2, { fps: 5 });
  await expect(results(page)).toBeVisible();
}

async function expectStillThere(page) {
  await page.evaluate(() => window.letTimePass());
  await pump(page, 0.2);
  expect((await snapshot(page)).phase).toBe('finished');
  await expect(results(page)).toBeVisible();
}

test('a late handbrake or nitro leaves the results open, and a later one goes on', async ({
  page,
}) => {
  await page.addInitScript(fakeGamepad);
  await openGame(page, RACE);
  await plug(page, true);
  await finishInStoppedTime(page);
  await page.keyboard.press('Space');
  await press(page, A);
  await expectStillThere(page);
  await page.waitForTimeout(700);
  await page.keyboard.press('Space');
  expect((await snapshot(page)).phase).toBe('countdown');
});

test('a double click is one press of Quit race, and two of a stepper', async ({ page }) => {
  await openGame(page);
  await button(page, 'Quick race').click();
  await button(page, 'More laps').dblclick();
  await expect(page.getByRole('group', { name: 'Laps' })).toContainText('5');
  await startWith(page, 'Start');
  await page.keyboard.press('Escape');
  const chosen = async () => (await stored(page, 'profile'))?.quick;
  const before = await chosen();
  await button(page, 'Quit race').dblclick({ position: { x: 20, y: 10 }, delay: 30 });
  await expect(page.locator('.tile[aria-pressed=true]')).toContainText('Proving Ground');
  expect(await chosen()).toEqual(before);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('a late tap on GAS leaves the results open', async ({ page }) => {
    await openGame(page, RACE);
    const { tap } = await fingersOn(page);
    const { gas } = (await snapshot(page)).pads;
    const foot = { x: on(gas).x, y: gas.y + gas.height - 12 };
    await tap(foot);
    await finishInStoppedTime(page);
    await tap(foot);
    await expectStillThere(page);
    await button(page, 'Retry').tap();
    expect((await snapshot(page)).phase).toBe('countdown');
  });

  test('a double tap on Confirm buys, and does nothing else', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openGame(page, 'resolution=0.25');
    await stored(page, 'profile', { ...CAREER, credits: 9000, cars: {} });
    await reload(page);
    for (const name of ['Garage', /Upgrade engine/i]) await button(page, name).tap();
    await page.evaluate(() => {
      window.pressed = [];
      document.addEventListener('click', ({ target }) => window.pressed.push(target.textContent));
    });
    const { cdp } = await fingersOn(page);
    const point = on(await button(page, 'Confirm').boundingBox());
    const now = Date.now() / 1000;
    for (const [i, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touch = { type, touchPoints: [point], timestamp: now + i * 0.06 };
      await cdp.send('Input.dispatchTouchEvent', touch);
    }
    await expect(page.locator('.pips .lit')).toHaveCount(1);
    expect(await page.evaluate(() => window.pressed)).toEqual(['Confirm']);
  });
});
