import { breakTheGame, button, setHidden } from './support/driver';
import { openGame, pump, pumpUntil, snapshot, waitUntil } from './support/game';
import { raceByKeys, startWith } from './support/saves';
import { expect, test } from './support/test';
import { tourTheGame } from './support/tour';

test.use({ sound: true });

const RACE = 'circuit=proving-ground&cars=2&laps=1';

test('the whole game keeps to a strict policy, and to its own origin', async ({
  page,
  context,
  baseURL,
}) => {
  const violations = [];
  const requests = [];
  await page.exposeFunction('violated', (what) => violations.push(what));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (it) => window.violated(it.effectiveDirective)),
  );
  context.on('request', (request) => requests.push(request.url()));
  await openGame(page, 'autopilot');
  await tourTheGame(page);
  expect(violations).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);

  const policy = await page.locator('[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'self';(?!.*(unsafe|\*|http))/);
  await page.evaluate(() => {
    for (const tag of ['script', 'style'])
      document.head.appendChild(document.createElement(tag)).append('{}');
  });
  await expect
    .poll(() => violations)
    .toEqual(expect.arrayContaining(['script-src-elem', 'style-src-elem']));
});

test('the screen stays lit only while racing, and a first finish asks to keep the saves', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.device = { locks: 0, persists: 0 };
    navigator.storage.persist = async () => ++window.device.persists;
    navigator.wakeLock.request = async () => {
      window.device.locks++;
      return { release: async () => window.device.locks-- };
    };
  });
  const device = async () => (await pump(page, 0.1), page.evaluate(() => window.device));
  await openGame(page, RACE);
  expect(await device()).toEqual({ locks: 1, persists: 0 });
  await setHidden(page, true);
  await setHidden(page, false);
  expect(await device()).toEqual({ locks: 0, persists: 0 });

  for (const full of [true, false]) {
    await button(page, 'Full screen').click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(full);
  }
  await button(page, 'Resume').click();
  expect(await device()).toEqual({ locks: 1, persists: 0 });
  await raceByKeys(page);
  expect(await device()).toEqual({ locks: 0, persists: 1 });
});

test('slow frames lower the resolution, and smooth ones raise it again', async ({ page }) => {
  await page.addInitScript({ path: `${import.meta.dirname}/support/frames.js` });
  await page.goto(`./?inspect&autopilot&${RACE}`);
  const width = () => page.locator('#surface canvas').evaluate((canvas) => canvas.width);
  await expect(page.locator('#loading')).toBeHidden();
  await expect.poll(width).toBe(960);
  await pump(page, 5, { fps: 10 });
  expect((await snapshot(page)).quality).toBe('low');
  expect(await width()).toBeLessThan(700);
  await pump(page, 13, { fps: 60 });
  expect((await snapshot(page)).quality).toBe('medium');
  expect(await width()).toBeGreaterThan(800);
});

test('an unattended menu and a pause ask for no frames and run no timers', async ({ page }) => {
  await page.addInitScript(() => {
    window.timersRun = 0;
    for (const name of ['setTimeout', 'setInterval']) {
      const start = window[name];
      window[name] = (callback, delay) => start(() => (window.timersRun++, callback()), delay);
    }
  });
  const activityInASecond = () =>
    page.evaluate(async () => {
      const before = window.timersRun;
      await new Promise((resolve) => (AbortSignal.timeout(1200).onabort = resolve));
      const animations = document.getAnimations().filter((it) => it.playState === 'running');
      return [window.framesWanted(), window.timersRun - before, animations.length];
    });
  await openGame(page);
  await pump(page, 31, { fps: 5 });
  // The sounds are still being made at first.
  await expect.poll(activityInASecond, { timeout: 60_000 }).toEqual([0, 0, 0]);
  await startWith(page, /Race now/);
  await pumpUntil(page, 'racing');
  await page.keyboard.press('Escape');
  await pump(page, 0.1);
  await expect.poll(activityInASecond).toEqual([0, 0, 0]);
});

test('an unexpected error pauses the race behind a message, with two ways on', async ({
  page,
  pageErrors,
}) => {
  await openGame(page, RACE);
  await pumpUntil(page, 'racing');
  const fail = async () => {
    await breakTheGame(page, 'a wheel came off');
    await expect(page.getByRole('alert')).toContainText('a wheel came off');
  };
  await fail();
  expect((await snapshot(page)).phase).toBe('paused');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await button(page, 'Resume').click();
  await pumpUntil(page, 'racing');

  await fail();
  await button(page, 'Reload').click();
  await expect(page.getByRole('button', { name: 'Race now' })).toBeVisible();
  expect(pageErrors.splice(0)).toHaveLength(2);
});

test('a part that cannot be fetched gets a toast, and the race goes on', async ({ page }) => {
  await page.route('**/assets/host-*', (route) => route.abort());
  await openGame(page, RACE);
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('status')).toContainText('could not be loaded');
  await pumpUntil(page, 'racing');
});

for (const file of ['boot-*.js', 'boot-*.css', 'index-*.css']) {
  test(`a download that loses ${file} gets a message, and Reload keeps the link`, async ({
    page,
  }) => {
    await page.route(`**/assets/${file}`, (route) => route.abort());
    await page.goto(`./?inspect&resolution=0.3&${RACE}`);
    await expect(page.getByRole('alert')).toContainText('Check the connection');
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await waitUntil(page, () => window.lateApex?.snapshot().cars.length);
    expect(page.url()).toContain(RACE);
  });
}
