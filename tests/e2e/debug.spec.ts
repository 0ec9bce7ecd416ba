import { readFileSync } from 'node:fs';
import path from 'node:path';
import { button, expectCommand } from './support/driver';
import { openGame, pump, pumpToResults, reload, snapshot } from './support/game';
import { stored } from './support/saves';
import { download, sim, upload } from './support/sim';
import { expect, test } from './support/test';

const field = (page, name) => page.getByLabel(name, { exact: true });
const hud = async (page) => (await snapshot(page)).hudText.join(' ');
const player = async (page) => (await snapshot(page)).cars[0];

async function tune(page, name, value) {
  await page.getByRole('searchbox').fill(name);
  await field(page, name).fill(String(value));
  await field(page, name).press('Enter');
}

test('a changed value reaches the car at once, and typing in the panel never drives', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await page.keyboard.press('Backquote');
  await page.getByRole('searchbox').click();
  await pump(page, 3.5);
  for (const key of ['w', 'ArrowLeft', 'r', 'Backspace', 'p']) await page.keyboard.down(key);
  await expectCommand(page, {});
  for (const key of ['w', 'ArrowLeft', 'r', 'Backspace', 'p']) await page.keyboard.up(key);
  expect(await snapshot(page)).toMatchObject({ phase: 'racing', cars: [{ recoveries: 0 }] });
  expect(await hud(page)).not.toContain('TUNED');

  const gainInASecond = async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.down('ArrowUp');
    const before = (await player(page)).speed;
    await pump(page, 1);
    await page.keyboard.up('ArrowUp');
    return (await player(page)).speed - before;
  };
  const usual = await gainInASecond();
  await tune(page, 'handling.acceleration', 20);
  expect(await gainInASecond()).toBeGreaterThan(1.8 * usual);
  expect(await hud(page)).toContain('TUNED');

  // A strict content security policy refuses a style element, so the sliders are styled without.
  await expect(page.locator('style')).toHaveCount(0);
  await expect(page.locator('.debug-entry.changed .tp-sldv_t')).toHaveCSS('cursor', 'pointer');
});

test('tuning survives a reload, earns nothing, and gives sim the same hash', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=3&laps=1&autopilot&debug');
  await tune(page, 'handling.grip', 21.5);
  await tune(page, 'ai.normalPace', 0.95);
  await upload(page, 'Import', '{ "handling.grip": 9, "handling.wings": 2 }');
  await expect(page.locator('.debug-news')).toContainText('"handling.wings", which is not');
  const values = { 'handling.grip': 21.5, 'ai.normalPace': 0.95 };
  await expect.poll(async () => (await stored(page, 'shelf/tuning'))?.values).toEqual(values);

  await reload(page);
  await expect(field(page, 'handling.grip')).toHaveValue('21.5');
  const file = await download(page, 'Export');
  await pumpToResults(page);
  await expect(page.getByText('A tuned race earns nothing.')).toBeVisible();
  expect((await snapshot(page)).hash).toBe(
    sim('--cars', '3', '--laps', '1', '--tuning', file).hash,
  );

  await button(page, 'Reset handling.grip').click();
  await expect(field(page, 'handling.grip')).toHaveValue('17.5');
  await button(page, 'Reset all (1)').click();
  await upload(page, 'Import', readFileSync(file));
  await expect(button(page, 'Reset all (2)')).toBeVisible();
});

test('time can be stopped, stepped and scaled, which marks the race until a restart', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1&debug');
  await pump(page, 4);
  const ticksFrom = async (name) => {
    const before = (await snapshot(page)).raceSeconds;
    await button(page, name).click();
    await pump(page, 1);
    return Math.round(120 * ((await snapshot(page)).raceSeconds - before));
  };
  for (const [name, ticks] of Object.entries({
    Pause: 0,
    Step: 1,
    '0.25×': 30,
    '8×': 960,
    '1×': 120,
  })) {
    expect(await ticksFrom(name), name).toBe(ticks);
  }
  expect(await hud(page)).toContain('TUNED');
  await button(page, 'Restart').click();
  await pump(page, 0.1);
  expect(await hud(page)).not.toContain('TUNED');
});

test("a scenario runs on screen to sim's hash, with its hit in the log and the overlays", async ({
  page,
}) => {
  const scenario = path.join(import.meta.dirname, '../scenarios/head-on.json');
  const { hash, cars } = sim(scenario);
  await openGame(page, 'debug');
  await upload(page, 'Open scenario', readFileSync(scenario));
  await expect.poll(async () => (await snapshot(page)).phase).toBe('countdown');
  await pump(page, 10, { fps: 10 });
  expect(await hud(page)).toContain(hash);

  await button(page, 'Impacts').click();
  const [{ deltaV, added }] = cars[0].hits;
  await expect(page.locator('.debug-impacts .strong')).toContainText(
    `${deltaV.toFixed(2)}+${(100 * added).toFixed(1)}% damage`,
  );

  await button(page, 'Overlays').click();
  await field(page, 'Bodies and contact normals').check();
  await pump(page, 0.1);
  const inked = await page.locator('.debug-overlay').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, i) => i % 4 === 3 && alpha > 0).length;
  });
  expect(inked).toBeGreaterThan(500);
});
