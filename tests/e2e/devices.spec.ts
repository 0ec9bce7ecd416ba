import { button, expectCommand, settled } from './support/driver';
import { fingersOn, on } from './support/fingers';
import { openGame, pump, pumpUntil, snapshot, startSound } from './support/game';
import { startWith } from './support/saves';
import { expect, test } from './support/test';

const RACE = 'circuit=proving-ground&cars=1&resolution=0.25';
const phase = async (page) => (await settled(page)).phase;

async function race(page) {
  await openGame(page, RACE);
  await pumpUntil(page, 'racing');
  return { ...(await fingersOn(page)), pads: (await snapshot(page)).pads };
}

test('a key pressed during the pause drives after Resume and after Restart', async ({ page }) => {
  await race(page);
  for (const name of ['Resume', 'Restart']) {
    await page.keyboard.press('Escape');
    await page.keyboard.down('KeyW');
    await button(page, name).click();
    await pumpUntil(page, 'racing');
    await expectCommand(page, { throttle: 1 });
    await page.keyboard.up('KeyW');
  }
});

test('leaving full screen pauses', async ({ page }) => {
  await race(page);
  await page.keyboard.press('Escape');
  await button(page, 'Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await button(page, 'Resume').click();
  await pumpUntil(page, 'racing');
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => phase(page)).toBe('paused');
});

test('a race that loads while the player is elsewhere waits for them', async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => dispatchEvent(new Event('blur'))),
  );
  await openGame(page, RACE);
  expect(await phase(page)).toBe('paused');
  await button(page, 'Quit race').click();

  await page.evaluate(() => {
    addEventListener('click', () => dispatchEvent(new Event('blur')), {
      once: true,
      capture: true,
    });
  });
  await startWith(page, /Race now/);
  expect(await phase(page)).toBe('paused');
  await button(page, 'Resume').click();
  await pumpUntil(page, 'racing', 5);
});

test("an error that is not the game's opens no panel, at the start or in a race", async ({
  page,
  pageErrors,
}) => {
  function intrude() {
    for (const name of ['chrome-extension://abc/content.js', location.href.split('?')[0]]) {
      setTimeout(() => (0, eval)(`window.ethereum.address = 1;\n//# sourceURL=${name}`));
    }
    void Promise.reject(new Error('The wallet is locked'));
  }
  // The game's policy forbids eval to the page, but not to those who inject into it.
  await (await page.context().newCDPSession(page)).send('Page.setBypassCSP', { enabled: true });
  await page.addInitScript(`addEventListener('DOMContentLoaded', ${intrude})`);
  await race(page);
  await page.evaluate(intrude);
  await expect.poll(() => pageErrors.length).toBe(6);
  expect(await phase(page)).toBe('racing');
  await expect(page.locator('#failure')).toHaveCount(0);
  pageErrors.length = 0;
});

test('the screen is kept lit where the first wake lock needs a gesture', async ({ page }) => {
  await page.addInitScript(() => {
    let allowed = false;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      allowed ||=
        window.event?.isTrusted === true && /^(pointerup|keydown)/.test(window.event.type);
      if (!allowed) throw new DOMException('', 'NotAllowedError');
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  await race(page);
  expect(await page.evaluate(() => window.locks)).toBe(0);
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
});

test.describe('with sound', () => {
  test.use({ sound: true });

  test('a stalled clock is started again, and pitch is scheduled, not written', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const { prototype } = BaseAudioContext;
      const clock = Object.getOwnPropertyDescriptor(prototype, 'currentTime').get;
      const { suspend } = AudioContext.prototype;
      const { setTargetAtTime } = AudioParam.prototype;
      const { createBufferSource } = prototype;
      Object.assign(window, { stalledAt: null, pitches: 0 });
      // As on iOS, only suspending gets a stalled context going.
      Object.defineProperty(prototype, 'currentTime', {
        get() {
          window.context = this;
          return window.stalledAt ?? clock.call(this);
        },
      });
      AudioContext.prototype.suspend = function () {
        window.stalledAt = null;
        return suspend.call(this);
      };
      // As in an older Firefox, only a scheduled value is heard after the first.
      prototype.createBufferSource = function () {
        const source = createBufferSource.call(this);
        let calls = 0;
        source.playbackRate.setTargetAtTime = function (...args) {
          window.pitches = Math.max(window.pitches, ++calls);
          return setTargetAtTime.apply(this, args);
        };
        return source;
      };
    });
    await race(page);
    await startSound(page);
    await page.keyboard.down('ArrowUp');
    await pump(page, 2);
    expect(await page.evaluate(() => window.pitches)).toBeGreaterThan(10);

    await page.evaluate(() => {
      window.stalledAt = window.context.currentTime;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    const health = () => page.evaluate(() => [window.stalledAt, window.context.state]);
    await expect.poll(health).toEqual([null, 'running']);
  });
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 844, height: 390 },
    hasTouch: true,
    isMobile: true,
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)',
  });

  test('turning it pauses, and releases the pads', async ({ page }) => {
    const { put, pads } = await race(page);
    await put(1, on(pads.steer, 0.95));
    await expectCommand(page, { steer: 1 });
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => phase(page)).toBe('paused');
    await button(page, 'Resume').click();
    await pumpUntil(page, 'racing');
    await put(1, { x: 20, y: 300 });
    await expectCommand(page, {});
  });

  test('Resume can be tapped with a thumb on GAS, which then drives', async ({ page }) => {
    const { put, tap, pads } = await race(page);
    await tap(on(pads.pause));
    await put(1, on(pads.gas));
    await tap(on(await button(page, 'Resume').boundingBox()));
    await pumpUntil(page, 'racing', 3);
    await expectCommand(page, { throttle: 1 });
  });

  test('a pinch zooms no page, but undoes a zoom that was forced', async ({ page }) => {
    await openGame(page, 'resolution=0.25');
    const { cdp, put, lift } = await fingersOn(page);
    const scale = () => page.evaluate(() => visualViewport.scale);
    const pinch = async (gaps) => {
      for (const gap of gaps)
        for (const id of [1, 2]) await put(id, { x: 200 + (2 * id - 3) * gap, y: 100 });
      await lift(1, 2);
    };
    await button(page, 'Settings').tap();
    await expect(page.getByText('Silent mode mutes the game')).toBeVisible();
    await pinch([20, 50, 80, 110, 140]);
    expect(await scale()).toBe(1);

    // Chromium makes no click of a tap that stops the fling which a pinch may leave.
    await page.keyboard.press('Escape');
    await startWith(page, /Race now/);
    await cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await expect(page.locator('html')).toHaveClass('zoomed');
    await pinch([190, 150, 110, 70, 30]);
    await expect.poll(scale).toBe(1);
  });
});
