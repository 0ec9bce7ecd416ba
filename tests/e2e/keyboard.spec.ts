import { formatTime } from '../../src/layout/format';
import { button, expectCommand, setHidden, settled } from './support/driver';
import { openGame, pump, pumpToResults, pumpUntil, reload, snapshot } from './support/game';
import { hold, keysFor } from './support/keys';
import { driveToFinish } from './support/pilot';
import { expect, test } from './support/test';

const RACE = 'circuit=proving-ground&cars=2&laps=3&difficulty=easy&seed=1';

async function startRacing(page) {
  await openGame(page, RACE);
  await pumpUntil(page, 'racing');
}

/** Tries again and again, since a slow machine starts its first race before the save is read. */
const expectOnRestart = (page, text) =>
  expect(async () => {
    await page.keyboard.press('Backspace');
    expect((await settled(page)).hudText.join(' ')).toContain(text);
  }).toPass({ timeout: 15_000 });

test('key events alone complete three laps, and the record survives a reload', async ({ page }) => {
  await startRacing(page);
  const press = (decision) => hold(page, ...keysFor(decision));
  const car = await driveToFinish(page, 'proving-ground', press, 150);
  expect(car).toMatchObject({ gates: 12, recoveries: 0 });
  expect((await snapshot(page)).hudText).toContain('FINISH');
  await pumpToResults(page);
  await expect(page.getByText(formatTime(car.timeSeconds)).first()).toBeVisible();

  await reload(page);
  await expectOnRestart(page, `BEST ${formatTime(Math.min(...car.lapSeconds))}`);
  await page.keyboard.press('Escape');
  await button(page, 'Quit race').click();
  await button(page, 'Profile').click();
  await expect(page.locator('.records tbody', { hasText: 'Proving Ground' })).toContainText(
    formatTime(car.timeSeconds),
  );
});

test('keys drive by position, and only when they are meant for the game', async ({ page }) => {
  await startRacing(page);
  const { keyboard } = page;

  await test.step('both sets of keys drive, and opposite steering cancels', async () => {
    const keys = ['KeyW', 'ArrowLeft', 'ShiftLeft', 'Space'];
    for (const key of keys) await keyboard.down(key);
    await expectCommand(page, { throttle: 1, steer: -1, nitro: true, handbrake: true });
    await keyboard.down('KeyD');
    await expectCommand(page, { throttle: 1, nitro: true, handbrake: true });
    for (const key of [...keys, 'KeyD']) await keyboard.up(key);
    await expectCommand(page, {});
  });

  await test.step('a tap between two frames reaches the car', async () => {
    await keyboard.press('ArrowRight');
    await pump(page, 1 / 30);
    expect((await snapshot(page)).command.steer).toBe(1);
    await expectCommand(page, {});
  });

  await test.step('on another layout the same position drives, and the hint follows', async () => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
    await expectCommand(page, { throttle: 1 });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyW', key: 'z' });
    await pump(page, 0.3);
    expect((await snapshot(page)).hudText.join()).toContain('Arrows or ZASD');
  });

  await test.step("the browser's shortcuts are left alone", async () => {
    await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event)));
    await keyboard.press('Alt+KeyP');
    expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(false);
    expect((await settled(page)).phase).toBe('racing');
  });

  await test.step('typing in a field neither drives nor restarts', async () => {
    const { raceSeconds } = await snapshot(page);
    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    await keyboard.type('prx');
    await keyboard.press('Backspace');
    await keyboard.down('w');
    await expectCommand(page, {});
    await keyboard.up('w');
    expect(await page.evaluate(() => document.activeElement.value)).toBe('prw');
    expect((await snapshot(page)).raceSeconds).toBeGreaterThan(raceSeconds);
    await page.evaluate(() => document.activeElement.remove());
  });

  await test.step('H shows the gate gap, R recovers and Backspace restarts', async () => {
    await pump(page, 12, { fps: 5 });
    await keyboard.press('KeyH');
    await keyboard.press('KeyR');
    const { hudText, gateGap, cars } = await settled(page);
    expect(gateGap).toMatch(/^GATE GAP: RIVAL \+\d VERIFIED \(NOT RACE PLACE\)$/);
    expect(hudText).toEqual(expect.arrayContaining([gateGap, 'RECOVERING']));
    expect(cars[0].recoveries).toBe(1);
    await keyboard.press('Backspace');
    expect(await settled(page)).toMatchObject({ phase: 'countdown', raceSeconds: 0 });
  });
});

test('an interruption pauses the race and releases what was held', async ({ page }) => {
  await startRacing(page);
  const interruptions = {
    'lost focus': () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    'a hidden page': () => setHidden(page, true).then(() => setHidden(page, false)),
    Escape: () => page.keyboard.press('Escape'),
    "the mouse's pause button": () => page.mouse.click(page.viewportSize().width - 25, 25),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      await page.keyboard.down('ArrowUp');
      await expectCommand(page, { throttle: 1 });
      await interrupt();
      const { phase, raceSeconds } = await settled(page);
      expect(phase).toBe('paused');
      await page.keyboard.press('KeyP');
      const resuming = await settled(page);
      expect(resuming.raceSeconds).toBe(raceSeconds);
      expect(resuming.hudText).toContain('Get ready');
      await pumpUntil(page, 'racing');
      // The key never came up, so this is a repeat.
      await page.keyboard.down('ArrowUp');
      await expectCommand(page, {});
      await page.keyboard.up('ArrowUp');
    });
  }
});

test('keys can be rebound, with conflicts shown, and stay so after a reload', async ({ page }) => {
  await openGame(page, RACE);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await button(page, 'Keys and buttons').click();

  await button(page, 'Accelerate, key 2: W').click();
  await page.keyboard.press('F2');
  await expect(page.getByRole('alert')).toContainText('F2 is kept for the browser');
  await page.keyboard.press('Escape');
  await button(page, 'Accelerate, key 2: W').click();
  await page.keyboard.press('KeyI');
  await expect(button(page, 'Accelerate, key 2: I')).toBeFocused();

  await button(page, 'Nitro, key 1: Left Shift').click();
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog', { name: 'Space is in use' })).toContainText('Handbrake');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Handbrake, key 1: Left Shift')).toBeVisible();

  // Out of the dialog, the settings and the pause page.
  for (let i = 0; i < 3; i++) await page.keyboard.press('Escape');
  await pumpUntil(page, 'racing');
  for (const key of ['KeyW', 'Space']) await page.keyboard.down(key);
  await expectCommand(page, { nitro: true });
  await page.keyboard.down('KeyI');
  await expectCommand(page, { nitro: true, throttle: 1 });

  await reload(page);
  await expectOnRestart(page, 'Arrows or IASD to drive · Space nitro');
});
