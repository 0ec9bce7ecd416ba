import { button, expectCommand, settled } from './support/driver';
import { openGame, pump, pumpToResults, pumpUntil, snapshot, waitUntil } from './support/game';
import { expect, test } from './support/test';

const [A, B, Y, LT, RT, MENU, RS, DOWN, RIGHT] = [0, 1, 3, 6, 7, 9, 11, 13, 15];

/** Runs in the page: a standard gamepad that the test plugs in and works. */
function fakeGamepad() {
  const pad = {
    id: 'Xbox Wireless Controller',
    index: 0,
    connected: false,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
    vibrationActuator: { playEffect: async (_type, effect) => window.rumbles.push(effect) },
  };
  Object.assign(window, { pad, rumbles: [], readings: 0 });
  navigator.getGamepads = () => (window.readings++, [pad.connected ? pad : null, null]);
}

const plug = (page, connected) =>
  page.evaluate((connected) => {
    window.pad.connected = connected;
    dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
  }, connected);

/** Returns once the game has read it: with the next frame in a race, or by itself in a menu. */
const hold = (page, index, value) =>
  page.evaluate(
    async ([index, value]) => {
      window.pad.buttons[index] = { value, pressed: value > 0 };
      const before = window.readings;
      while (window.readings === before) {
        if (document.querySelector('.page, .replay-bar'))
          await new Promise((done) => setTimeout(done, 5));
        else window.pumpFrames(1);
      }
    },
    [index, value],
  );

async function press(page, index) {
  await hold(page, index, 1);
  await hold(page, index, 0);
}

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
  for (let i = 0; i < 6; i++) await press(page, RIGHT);
  await expect(button(page, 'Close replay')).toBeFocused();
});

test('a gamepad works the error panel, and not the game behind it', async ({
  page,
  pageErrors,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await pumpUntil(page, 'racing');
  await plug(page, true);
  await page.evaluate(() => void Promise.reject(new Error('a wheel came off')));
  await expect(button(page, 'Reload')).toBeFocused();
  await press(page, MENU);
  await press(page, RIGHT);
  await expect(button(page, 'Carry on')).toBeFocused();
  await press(page, A);
  await expect(button(page, 'Carry on')).toHaveCount(0);
  expect((await settled(page)).phase).toBe('paused');
  expect(pageErrors.splice(0)).toHaveLength(1);
});
