import { readFileSync } from 'node:fs';
import { released } from '../support/released';
import { button } from './support/driver';
import { openGame, pump, pumpFrames, pumpUntil, snapshot } from './support/game';
import { raceByKeys } from './support/saves';
import { download, sim, upload } from './support/sim';
import { expect, test } from './support/test';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const timeline = (page) => page.getByRole('slider', { name: 'Race time' });

async function seek(page, seconds) {
  await timeline(page).fill(String(seconds));
  await pumpFrames(page, 1);
}

async function openProfile(page) {
  await openGame(page);
  await page.getByRole('button', { name: /Profile/ }).click();
}

test('a keyboard race with a pause and a recovery replays to its hash, here and in Node', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=3&laps=1');
  await page.keyboard.down('ArrowUp');
  await pump(page, 4.5);
  await page.keyboard.press('Escape');
  await page.keyboard.up('ArrowUp');
  await button(page, 'Resume').click();
  await pumpUntil(page, 'racing');
  await page.keyboard.press('r');
  await raceByKeys(page);
  const { hash, cars, raceSeconds } = await snapshot(page);
  expect(cars[0].recoveries).toBe(1);

  await button(page, 'Watch replay').click();
  const file = await download(page, 'Save replay');
  expect(sim(file)).toMatchObject({ hash, cars });

  await button(page, 'Faster').click();
  await pumpFrames(page, 1);
  await pump(page, 2.5);
  expect((await snapshot(page)).raceSeconds).toBeCloseTo(2, 0);
  await button(page, 'Pause').click();
  await seek(page, Math.ceil(raceSeconds));
  expect((await snapshot(page)).hash).toBe(hash);
  await seek(page, 10);
  await pump(page, 1);
  const atTen = await snapshot(page);
  expect(atTen.raceSeconds).toBe(10);
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('group', { name: 'Car' })).toHaveText(
    atTen.cars.find(({ place }) => place === 2).name,
  );

  // Space belongs to the replay, not to the button that was last clicked.
  await button(page, 'Change camera').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
  expect((await snapshot(page)).hash).toBe(hash);
  await button(page, 'Back').click();
  await button(page, 'Settings').click();
  const camera = page.getByRole('group', { name: 'Camera' });
  await expect(camera.getByRole('button', { pressed: true })).toHaveText('Auto');
});

test('a replay is not offered until there is something in it', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(button(page, 'Watch replay')).toBeHidden();
  await button(page, 'Resume').click();
  await pump(page, 4);
  await page.keyboard.press('Escape');
  await button(page, 'Watch replay').click();
  await button(page, 'Close replay').click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect((await snapshot(page)).phase).toBe('paused');
});

test("sim's replay plays in the game, and a bad one is refused before anything is shown", async ({
  page,
}, info) => {
  const file = info.outputPath('rivals.replay');
  const { hash } = sim('--circuit', 'willow-park', '--cars', '2', '--laps', '1', '--record', file);
  const good = readFileSync(file);
  await openProfile(page);
  for (const [content, message] of [
    [good.subarray(0, -9), 'The replay is cut off'],
    [good.with(-9, good.at(-9) ^ 1), 'The replay is damaged'],
  ]) {
    await upload(page, 'Open replay', content);
    await expect(page.getByText(message)).toBeVisible();
    expect(await snapshot(page)).toMatchObject({ phase: 'menu', circuit: 'proving-ground' });
  }
  await upload(page, 'Open replay', good);
  await seek(page, await timeline(page).getAttribute('max'));
  expect((await snapshot(page)).hash).toBe(hash);
  await button(page, 'Close replay').click();
  await expect(button(page, 'Open replay')).toBeVisible();
});

test("the release's replays show what it showed, and only they fetch its simulation", async ({
  page,
}) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await openProfile(page);
  for (const [file, name] of [
    ['replay-2.replay', 'by-keys'],
    ...['by-keys', 'tuned', 'imported'].map((it) => [`12c7966/replay-${it}.replay`, it]),
  ]) {
    const { report, seen } = JSON.parse(released(`replay-${name}.seen.json`));
    await upload(page, 'Open replay', fixture(file));
    await button(page, 'Pause').click({ timeout: 60_000 });
    for (const { at, hudText } of seen) {
      await seek(page, at);
      const shown = (await snapshot(page)).hudText;
      // The place, the lap, the gate and the clock.
      expect(shown.slice(0, 6)).toEqual(hudText.slice(0, 6));
      expect(shown.at(-1)).toBe(name === 'tuned' ? 'REPLAY: TUNED' : 'REPLAY');
    }
    await seek(page, await timeline(page).getAttribute('max'));
    expect(await snapshot(page)).toMatchObject(report);
    expect(workers.some((url) => url.includes('migrat'))).toBe(file !== 'replay-2.replay');
    await button(page, 'Close replay').click();
  }
});
