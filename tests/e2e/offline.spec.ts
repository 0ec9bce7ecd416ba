import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { button, setHidden } from './support/driver';
import {
  openGame,
  pump,
  pumpToResults,
  pumpUntil,
  ready,
  snapshot,
  waitUntil,
} from './support/game';
import { press, stored as inDatabase } from './support/saves';
import { serveBuild } from './support/serve';
import { expect, test } from './support/test';
import { tourTheGame } from './support/tour';

test.use({ sound: true });

test.use({ serviceWorkers: 'allow' });

const BUILD = process.env.DIST ?? path.join(import.meta.dirname, '../../dist');
const OFFER = 'A new version of Late Apex is ready.';

const stored = (page) => waitUntil(page, () => navigator.serviceWorker.controller);
const registration = (page, read) =>
  page.evaluate(`navigator.serviceWorker.getRegistration().then(${read})`);

test('after one short visit, all of the game works with its server gone', async ({
  page,
  context,
}) => {
  const server = await serveBuild(BUILD);
  await openGame(page, '', { base: server.url });
  const session = await context.newCDPSession(page);
  await setHidden(page, true);
  await stored(page);
  await session.send('Network.clearBrowserCache');
  await page.close();
  server.close();

  const again = await context.newPage();
  const failed = [];
  context.on('requestfailed', (request) => failed.push(request.url()));
  await openGame(again, 'autopilot', { base: server.url });
  await tourTheGame(again);
  expect(failed.filter((url) => !url.endsWith('/sw.js'))).toEqual([]);

  const { icons, display } = await again.evaluate(async () =>
    (await fetch(document.querySelector('[rel=manifest]').href)).json(),
  );
  expect(display).toBe('fullscreen');
  for (const { src, sizes } of icons) {
    const size = await again.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test('storing waits for GO, and an update waits for the results', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync(BUILD, folder, { recursive: true });
  const server = await serveBuild(folder);
  await openGame(page, 'circuit=proving-ground&cars=1&laps=1&autopilot', { base: server.url });
  await page.waitForTimeout(5000);
  expect(await registration(page, (it) => it?.scope)).toBeUndefined();
  await pumpUntil(page, 'racing');
  await stored(page);

  const alter = (file, from, to) => {
    const text = readFileSync(path.join(folder, file), 'utf8');
    writeFileSync(path.join(folder, file), text.replace(from, to));
  };
  alter('index.html', '<title>', '<title>Newer ');
  alter('sw.js', /index\.html.,.?revision.?: ?./, '$&newer');
  await registration(page, (it) => it.update().then(() => undefined));
  await expect.poll(() => registration(page, (it) => it.waiting?.state)).toBe('installed');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await expect(page.getByText(OFFER)).toBeHidden();
  for (let i = 0; i < 2; i++) await page.keyboard.press('Escape');

  await pumpToResults(page);
  await expect(page.getByText(OFFER)).toBeVisible();
  await button(page, 'Retry').press('Enter');
  await pump(page, 0.1);
  expect((await snapshot(page)).phase).toBe('countdown');
  await expect(page.getByText(OFFER)).toBeHidden();

  await page.keyboard.press('Escape');
  await button(page, 'Quit race').click();
  await expect(page).toHaveTitle('Late Apex');
  // Another tab has updated already, and saved.
  await inDatabase(page, 'profile', { version: 99 });
  await press(page, 'Settings', 'mph');
  await expect(page.getByRole('alert')).toContainText('newer');
  await press(page, 'Back');
  await button(page, 'Update').click();
  await expect(page).toHaveTitle('Newer Late Apex');
  await ready(page);
  server.close();
});
