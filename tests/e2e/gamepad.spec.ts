import { breakTheGame, button, expectCommand, settled } from './support/driver';
import { openGame, pump, pumpToResults, pumpUntil, snapshot, waitUntil } from './support/game';
import {
  A,
  B,
  DOWN,
  fakeGamepad,
  hold,
  LT,
  MENU,
  plug,
  press,
  RIGHT,
  RS,
  RT,
  Y,
} from './support/gamepad';
import { expect, test } from './support/test';

test.beforeEach(({ page }) => page.addInitScript(fakeGamepad));

test('a gamepad plugged in mid-race drives, rumbles, and pauses when unplugged', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await pumpUntil(page, 'racing');
  await plug(page, true);

  await hold(page, LT, 0.3);
  await page.evaluate(() => (window.pad.axes[0] = -0.55));
  await expectCommand(page, { brake: expect.closeTo(0.26, 1), steer: expect.closeTo(-0.38, 1) });
  expect((await snapshot(page)).hudText.join()).toContain('RT gas');
  await hold(page, LT, 0);
  await page.evaluate(() => (window.pad.axes[0] = 0.1));
  await hold(page, RT, 1);
  await expectCommand(page, { throttle: 1 });

  expect(await page.evaluate(() => window.rumbles)).toEqual([]);
  await pump(page, 12, { fps: 5 });
  const { hits } = (await snapshot(page)).cars[0];
  expect(hits.length).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.rumbles)).toHaveLength(hits.length);
  await press(page, Y);
  expect((await settled(page)).cars[0].recoveries).toBe(1);

  await plug(page, false);
  expect((await settled(page)).phase).toBe('paused');
  const readings = await page.evaluate(() => window.readings);
  await page.waitForTimeout(150);
  expect(await page.evaluate(() => window.readings)).toBe(readings);

  await plug(page, true);
  await press(page, MENU);
  await pumpUntil(page, 'racing', 3);
  await expectCommand(page, {});
});

test('a gamepad works the menus with no frames running, and can be rebound', async ({ page }) => {
  await openGame(page);
  await plug(page, true);
  await press(page, DOWN);
  await expect(page.getByRole('button', { name: /^Daily race/ })).toBeFocused();
  await press(page, A);
  await expect(page.getByRole('heading', { name: 'Daily race', level: 1 })).toBeVisible();
  await press(page, B);

  for (const name of ['Settings', 'Keys and buttons', 'Gamepad', 'Handbrake, button 1: X']) {
    await button(page, name).focus();
    await press(page, A);
  }
  // While it waits, B is a button to bind and not a way back.
  await press(page, B);
  await page.getByRole('dialog', { name: 'B is in use' }).getByRole('button').last().focus();
  await press(page, A);
  await expect(button(page, 'Handbrake, button 1: B')).toBeFocused();
  await press(page, A);
  await press(page, Y);
  await expect(page.getByRole('dialog', { name: 'Y is in use' })).toContainText('Recover');
  await press(page, B);
  await button(page, 'Accelerate, button 1: RT').focus();
  await press(page, A);
  await press(page, RS);
  await press(page, B);
  await press(page, B);

  await page.getByRole('button', { name: 'Race now' }).focus();
  await hold(page, A, 1);
  await waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');
  await pumpUntil(page, 'racing');
  // A is also nitro, and is still down from the menu.
  await hold(page, RT, 1);
  await expectCommand(page, {});
  await hold(page, RS, 1);
  await hold(page, B, 1);
  await expectCommand(page, { throttle: 1, handbrake: true });
});

test('a gamepad gets past the timeline of a replay, to the far end of its bar', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1&laps=1&autopilot');
  await pumpToResults(page);
  await plug(page, true);
  await button(page, 'Watch replay').click();
  await button(page, 'Pause').focus();
  await press(page, RIGHT);
  await expect(page.getByRole('slider', { name: 'Race time' })).toBeFocused();
  await press(page, DOWN);
  for (let i = 0; i < 7; i++) await press(page, RIGHT);
  await expect(button(page, 'Close replay')).toBeFocused();
});

test('a gamepad works the error panel, and not the game behind it', async ({
  page,
  pageErrors,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await pumpUntil(page, 'racing');
  await plug(page, true);
  await breakTheGame(page, 'a wheel came off');
  await expect(button(page, 'Reload')).toBeFocused();
  await press(page, MENU);
  await press(page, RIGHT);
  await expect(button(page, 'Carry on')).toBeFocused();
  await press(page, A);
  await expect(button(page, 'Carry on')).toHaveCount(0);
  expect((await settled(page)).phase).toBe('paused');
  expect(pageErrors.splice(0)).toHaveLength(1);
});

test('no frame asks for gamepads while there is none', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  const before = await page.evaluate(() => window.readings);
  await pump(page, 1);
  expect(await page.evaluate(() => window.readings)).toBe(before);
});

test('a device with no mapping leaves the keys alone, and its axis can be bound', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await page.evaluate(() => Object.assign(window.pad, { mapping: '', axes: [-1, 0, 0, 0] }));
  await plug(page, true);
  await pumpUntil(page, 'racing');
  await expectCommand(page, {});
  await page.keyboard.press('Escape');
  for (const name of ['Settings', 'Keys and buttons', 'Gamepad', /^Accelerate/]) {
    await button(page, name).click();
  }
  await page.evaluate(() => (window.pad.axes[0] = 1));
  await expect(button(page, 'Accelerate, button 1: Axis 0 +')).toBeVisible();
});
