import { button, expectCommand, settled } from './support/driver';
import { fingersOn, on } from './support/fingers';
import { openGame, pump, pumpUntil, snapshot, waitUntil } from './support/game';
import { driveToFinish } from './support/pilot';
import { expect, test } from './support/test';

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

const ROAD = { x: 422, y: 200 };

/** Starts a race, and returns its pads and real multi-touch fingers to work them with. */
async function startRacing(page) {
  await openGame(page, 'circuit=proving-ground&cars=1&laps=1');
  await pumpUntil(page, 'racing');
  return { ...(await fingersOn(page)), pads: (await snapshot(page)).pads };
}

test('touch events alone, two fingers at once, complete a lap', async ({ page }) => {
  const { put, pads } = await startRacing(page);
  await put(1, on(pads.steer));
  await put(2, on(pads.gas));
  const work = async ({ steer, pedal }) => {
    // In steps, since the browser delivers each move only with a real frame.
    await put(1, on(pads.steer, 0.5 + Math.round(steer * 3) * 0.12));
    await put(2, pedal ? on(pads[pedal]) : ROAD);
  };
  const car = await driveToFinish(page, 'proving-ground', work, 60);
  expect(car).toMatchObject({ gates: 4, recoveries: 0 });
});

test('the capture rules hold', async ({ page }) => {
  const { put, lift, cancel, tap, pads } = await startRacing(page);

  await test.step('sliding onto a pad captures nothing', async () => {
    await put(1, ROAD);
    await put(1, on(pads.gas));
    await expectCommand(page, {});
    await lift(1);
  });

  await test.step('steering goes anywhere; a pedal finger slides between pedals', async () => {
    await put(1, on(pads.steer, 0.05));
    await put(2, on(pads.gas));
    await expectCommand(page, { steer: -1, throttle: 1 });
    await put(1, on(pads.brake));
    await put(2, on(pads.nitro));
    await expectCommand(page, { steer: 1, throttle: 1, nitro: true });
    await put(2, ROAD);
    await expectCommand(page, { steer: 1 });
    await put(2, on(pads.brake, 0.2));
    await expectCommand(page, { steer: 1, brake: 1 });
  });

  await test.step('a cancelled touch releases every finger', async () => {
    await cancel();
    await expectCommand(page, {});
  });

  await test.step('pause works while paused, and releases a finger that stays down', async () => {
    await put(1, on(pads.gas));
    await tap(on(pads.pause));
    expect((await settled(page)).phase).toBe('paused');
    await tap(on(pads.pause));
    await pumpUntil(page, 'racing', 3);
    await put(1, on(pads.gas, 0.8));
    await expectCommand(page, {});
    await lift(1);
  });

  await test.step('recover needs a tap, and restart a hold', async () => {
    await tap(on(pads.recover));
    await tap(on(pads.restart));
    await pump(page, 1);
    expect((await snapshot(page)).cars[0].recoveries).toBe(1);
    await put(1, on(pads.restart));
    expect((await settled(page)).hudText).toContain('Keep holding');
    await pump(page, 0.6);
    expect(await snapshot(page)).toMatchObject({ phase: 'countdown', raceSeconds: 0 });
    await lift(1);
  });

  await test.step('a key hides the pads, and a touch brings them back', async () => {
    await page.keyboard.press('ArrowUp');
    expect((await settled(page)).pads).toEqual({});
    await tap(ROAD);
    expect((await settled(page)).pads).toEqual(pads);
  });
});

test('holding a pad never scrolls, zooms, selects text or opens a menu', async ({ page }) => {
  const { put, lift, tap, pads } = await startRacing(page);
  await page.evaluate(() => {
    // Gives the page every chance to misbehave.
    document.documentElement.style.overflow = 'auto';
    document.body.style.height = '300%';
    document.querySelector('meta[name=viewport]').content = 'width=device-width, maximum-scale=5';
    window.unwanted = [];
    for (const type of ['contextmenu', 'selectstart', 'pointercancel', 'dblclick', 'scroll']) {
      addEventListener(type, (event) => event.defaultPrevented || window.unwanted.push(type));
    }
  });
  await put(1, on(pads.gas));
  // A long press is timed by the browser's own clock.
  await page.waitForTimeout(1100);
  await expectCommand(page, { throttle: 1 });
  for (const y of [250, 150, 100]) await put(1, { x: 700, y });
  await lift(1);
  await put(1, on(pads.brake));
  await put(2, on(pads.gas));
  for (const x of [600, 400, 200]) await put(1, { x, y: 200 });
  await lift(1, 2);
  await tap(on(pads.steer));
  await tap(on(pads.steer));
  await page.mouse.click(ROAD.x, ROAD.y, { button: 'right' });
  expect(
    await page.evaluate(() => [
      window.unwanted,
      scrollY,
      visualViewport.scale,
      `${getSelection()}`,
    ]),
  ).toEqual([[], 0, 1, '']);
});

test('the pads follow the settings, and keep out of a notch', async ({ page }) => {
  const { cdp, put, tap, pads: before } = await startRacing(page);
  const choose = (field, name) => button(page.getByRole('group', { name: field }), name).tap();
  await tap(on(before.pause));
  await button(page, 'Settings').tap();
  await choose('Steering', 'Buttons');
  await choose('Left-handed', 'On');
  await choose('Automatic throttle', 'On');
  await button(page, 'Back').tap();
  await button(page, 'Resume').tap();
  await cdp.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  await waitUntil(page, () => window.lateApex.snapshot().pads.gas.x > 47);
  await pumpUntil(page, 'racing');

  const { pads } = await snapshot(page);
  expect(pads.gas.x).toBeLessThan(pads.left.x);
  expect(pads.right.x + pads.right.width).toBeLessThan(844 - 47);
  expect(pads.right.y + pads.right.height).toBeLessThan(390 - 21);
  await put(1, on(pads.left));
  await expectCommand(page, { steer: -1, throttle: 1 });
  await put(2, on(pads.brake));
  await expectCommand(page, { steer: -1, brake: 1 });
});
