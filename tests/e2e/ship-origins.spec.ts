import path from 'node:path';
import { listen } from '../../src/server/listen';
import { createSiteServer } from '../../src/server/site';
import { launchOptions } from './support/browser';
import { button } from './support/driver';
import { openGame, pump, pumpToResults, ready, snapshot } from './support/game';
import { raceByKeys, stored } from './support/saves';
import { expect, test } from './support/test';

test.use({ sound: true });

const RACE = 'circuit=proving-ground&cars=2&laps=1';

// To the browser, a name that is not localhost is as insecure as an address on a home network.
const LAN = 'game.test';
const args = [
  ...launchOptions.args,
  `--host-resolver-rules=MAP ${LAN} 127.0.0.1`,
  '--no-proxy-server',
];
test.use({ launchOptions: { ...launchOptions, args }, serviceWorkers: 'allow' });

const server = createSiteServer(process.env.DIST ?? path.join(import.meta.dirname, '../../dist'));
let port;
test.beforeAll(async () => (port = await listen(server, '127.0.0.1', [0])));
test.afterAll(() => server.close().closeAllConnections());

test('a race on plain http is driven, heard and saved', async ({ page }) => {
  await openGame(page, RACE, { base: `http://${LAN}:${port}/` });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await raceByKeys(page);
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
  await expect.poll(async () => (await stored(page, 'profile'))?.totals.finishes).toBe(1);
  await expect.poll(async () => (await snapshot(page)).sounds).not.toEqual([]);
});

for (const [kind, attribute, warnings] of [
  ['a frame on another origin', '', 0],
  ['a sandboxed frame without storage', 'sandbox="allow-scripts"', 1],
]) {
  test(`a race runs to its results in ${kind}`, async ({ page }) => {
    const game = `http://127.0.0.1:${port}/?inspect&resolution=0.5&autopilot&${RACE}`;
    await page.addInitScript({ path: path.join(import.meta.dirname, 'support/frames.js') });
    await page.goto('./licences.txt');
    await page.evaluate((html) => {
      document.body.innerHTML = html;
    }, `<iframe ${attribute} width="900" height="560" src="${game}"></iframe>`);
    const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
    await ready(frame);
    await pump(frame, 4, { fps: 5 });
    await page.mouse.click(450, 300);
    await page.keyboard.press('Escape');
    await expect(button(frame, 'Resume')).toBeVisible();
    await expect(button(frame, 'Full screen')).toBeHidden();
    await expect(frame.locator('.save-warning')).toHaveCount(warnings);
    await page.keyboard.press('Escape');
    await pumpToResults(frame);
    await expect(frame.getByRole('heading', { name: 'Results' })).toBeVisible();
  });
}
