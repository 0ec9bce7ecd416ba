import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { button, setHidden } from './support/driver';
import { openGame, pump, pumpUntil, ready, snapshot, waitUntil } from './support/game';
import { press } from './support/saves';
import { serveBuild } from './support/serve';
import { expect, test } from './support/test';

const BUILD = process.env.DIST ?? path.join(import.meta.dirname, '../../dist');

test.use({ locale: 'de-AT' });

const hud = async (page) => (await pump(page, 0.1), (await snapshot(page)).hudText.join(' '));

/** The codes of the languages that are asked for from now on, by the page or its service worker. */
function watchDownloads(context) {
  const codes = new Set();
  context.on('request', (request) => {
    const code = /assets\/text\/([\w-]+)\./.exec(request.url())?.[1];
    if (code) codes.add(code);
  });
  return codes;
}

test('the game speaks as the browser does, unless the address says otherwise', async ({
  page,
  context,
}) => {
  const fetched = watchDownloads(context);
  await openGame(page);
  await expect(button(page, 'Schnelles Rennen')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  expect([...fetched]).toEqual(['de']);

  await openGame(page, 'lang=fr');
  await expect(button(page, 'Course rapide')).toBeVisible();
  expect([...fetched]).toEqual(['de', 'fr']);
});

test('a download that is slow, and then fails, says so in the language', async ({ page }) => {
  const asked = new Promise((resolve) => void page.route('**/assets/boot-*.js', resolve));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('#loading')).toContainText('Das Spiel erscheint nicht?');
  await (await asked).abort();
  await expect(page.getByRole('alert')).toContainText('Verbindung');
});

test('Settings changes the language in the middle of a race, and it stays', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=2&laps=2&autopilot');
  await pumpUntil(page, 'racing');
  expect(await hud(page)).toContain('RUNDE 1/2');
  await page.keyboard.press('Escape');
  await press(page, 'Optionen', '日本語');
  await expect(page.getByRole('heading', { name: '設定', level: 1 })).toBeVisible();
  await page.keyboard.press('Escape');
  await press(page, '再開');
  expect(await hud(page)).toMatch(/ラップ 1\/2.*自動運転/s);

  await openGame(page);
  await press(page, '設定', 'ブラウザーと同じ');
  await expect(page.getByRole('heading', { name: 'Optionen', level: 1 })).toBeVisible();
  await page.reload();
  await expect(button(page, 'Schnelles Rennen')).toBeVisible();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  /** Makes the site a later release, whose German has another word and so another file. */
  function reword(site, from, to) {
    const names = readdirSync(site, { recursive: true }).map((it) => it.replaceAll(path.sep, '/'));
    const german = names.find((name) => /text\/de\.\w+\.json$/.test(name));
    const keeper = names.find((name) => /^text-keeper.*\.js$/.test(name));
    const moves = [
      [german, 'assets/text/de.later.json'],
      [keeper, 'text-keeper.later.js'],
    ];
    // The revisions make the worker fetch the altered scripts anew.
    const edits = [[from, to], [/revision.?: ?(null|["`]\w+["`])/g, 'revision:"later"'], ...moves];
    for (const name of names.filter((it) => /\.(js|json|html)$/.test(it))) {
      const file = path.join(site, name);
      const text = readFileSync(file, 'utf8');
      writeFileSync(
        file,
        edits.reduce((edited, [old, next]) => edited.replaceAll(old, next), text),
      );
    }
    for (const move of moves) renameSync(...move.map((name) => path.join(site, name)));
  }

  test('only the language in use is kept, and it works offline, after an update too', async ({
    page,
    context,
  }, info) => {
    const site = info.outputPath('site');
    cpSync(BUILD, site, { recursive: true });
    const server = await serveBuild(site);
    const fetched = watchDownloads(context);
    await openGame(page, '', { base: server.url });
    await setHidden(page, true);
    await waitUntil(page, () => navigator.serviceWorker.controller);
    await setHidden(page, false);

    reword(site, 'Schnelles Rennen', 'Sofortrennen');
    // The game's own check may have met the site while it was half rewritten.
    await expect(() =>
      page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update())),
    ).toPass({ timeout: 30_000 });
    await expect(button(page, 'Aktualisieren')).toBeVisible({ timeout: 60_000 });
    expect([...fetched]).toEqual(['de']);

    server.close();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await press(page, 'Aktualisieren');
    await expect(button(page, 'Sofortrennen')).toBeVisible({ timeout: 60_000 });
    await ready(page);

    await press(page, 'Optionen', 'Español');
    await expect(page.getByText(/ließ sich nicht laden/)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Optionen', level: 1 })).toBeVisible();
  });
});
