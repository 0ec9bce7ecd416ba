import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './support/axe';
import { setHidden } from './support/driver';
import { openGame, waitUntil } from './support/game';
import { fakeGamepad, plug } from './support/gamepad';
import { controlsOutOfReach, exposeGamepadTimer } from './support/page-controls';
import { ROUTE_NAMES, visitPages } from './support/pages';
import { serveBuild } from './support/serve';
import { expect, test as base } from './support/test';

const BUILD = process.env.DIST ?? path.join(import.meta.dirname, '../../dist');
const WORDS = JSON.parse(readFileSync(new URL('../../assets/text/en.json', import.meta.url)));
/** WCAG's least target. */
const FINGER_PIXELS = 24;

/** Each test has a server of its own, to stop. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => use(await serveBuild(BUILD)),
  baseURL: ({ server }, use) => use(server.url),
});

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
  serviceWorkers: 'allow',
});

// A room's route starts its own server. Its results take a race's time, and online.spec.ts audits them.
for (const route of ROUTE_NAMES.filter((it) => it !== "a room's results")) {
  test(`with the site gone, all of ${route} passes axe and is in reach of every device`, async ({
    page,
    context,
    server,
  }) => {
    await openGame(page);
    await setHidden(page, true);
    await waitUntil(page, () => navigator.serviceWorker.controller);
    server.close();
    await page.goto('about:blank');
    const session = await context.newCDPSession(page);
    await session.send('Network.clearBrowserCache');
    const { origin } = new URL(server.url);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });

    for (const script of [fakeGamepad, exposeGamepadTimer]) await page.addInitScript(script);
    await visitPages(page, route, WORDS, async (name) => {
      if (name.startsWith('hud')) return;
      await base.step(name, () => expectAccessible(page));
      await plug(page, true);
      const missed = await page.evaluate(controlsOutOfReach, FINGER_PIXELS);
      expect.soft(missed, name).toEqual({ gamepad: [], keys: [], touch: [] });
    });
  });
}
