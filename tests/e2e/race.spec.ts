import { openGame, pump, pumpToResults, pumpUntil, snapshot } from './support/game';
import { sim } from './support/sim';
import { expect, test } from './support/test';

const RACE = 'circuit=proving-ground&cars=2';

test('a three-minute race gives the same hash in Chromium as in Node', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=12&laps=8&seed=5&autopilot');
  await pumpToResults(page);
  const inNode = sim('--cars', '12', '--laps', '8', '--seed', '5');
  const { hash, raceSeconds } = await snapshot(page);
  expect(raceSeconds).toBeGreaterThan(180);
  expect({ hash, raceSeconds }).toEqual({ hash: inNode.hash, raceSeconds: inNode.raceSeconds });
  await expect(page.getByText("The autopilot's race earns nothing.")).toBeVisible();
  for (const { name } of inNode.cars.slice(1))
    await expect(page.getByRole('row', { name })).toBeAttached();
});

test('pause stops the clock and the frames, and resuming counts down', async ({ page }) => {
  await openGame(page, RACE);
  await pump(page, 4);
  await page.keyboard.press('Escape');
  await pump(page, 1);
  const paused = await snapshot(page);
  expect(paused.phase).toBe('paused');
  expect(await page.evaluate(() => window.framesWanted())).toBe(0);

  await page.keyboard.press('KeyP');
  await pump(page, 1);
  expect(await snapshot(page)).toMatchObject({
    phase: 'countdown',
    raceSeconds: paused.raceSeconds,
  });
  await pump(page, 1);
  expect((await snapshot(page)).raceSeconds).toBeGreaterThan(paused.raceSeconds);
});

test('recovery is counted, and restart resets everything and runs, also from a pause', async ({
  page,
}) => {
  await openGame(page, RACE);
  const fresh = await snapshot(page);
  await pumpUntil(page, 'racing');
  await page.keyboard.down('ArrowUp');
  await pump(page, 10, { fps: 10 });
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('KeyR');
  await pump(page, 0.5);
  const [crashed] = (await snapshot(page)).cars;
  expect(crashed).toMatchObject({ recoveries: 1, speed: 0 });
  expect(crashed.damage).toBeGreaterThan(0);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Backspace');
  expect(await snapshot(page)).toMatchObject({
    phase: 'countdown',
    hash: fresh.hash,
    cars: fresh.cars,
  });
  await pump(page, 3.5);
  expect((await snapshot(page)).phase).toBe('racing');
});

test('the gate gap shows in the expanded HUD', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openGame(page, RACE);
  await pump(page, 15, { fps: 5 });
  const line = 'GATE GAP: RIVAL +1 VERIFIED (NOT RACE PLACE)';
  expect((await snapshot(page)).hudText).not.toContain(line);
  await page.keyboard.press('KeyH');
  await pump(page, 0.2);
  expect(await snapshot(page)).toMatchObject({
    gateGap: line,
    hudText: expect.arrayContaining([line]),
  });
});

test('a bad address gets a message for each fault, and a playable default', async ({ page }) => {
  await openGame(page, 'circuit=nowhere&laps=0');
  await expect(page.getByText('There is no circuit called "nowhere"')).toBeVisible();
  await expect(page.getByText("The address's laps must be a number from 1 to 100")).toBeVisible();
  await page.keyboard.down('KeyW');
  await pump(page, 4.5);
  const { circuit, cars } = await snapshot(page);
  expect([circuit, cars.length]).toEqual(['proving-ground', 8]);
  expect(cars[0].speed).toBeGreaterThan(5);
});

test('a browser without WebGL gets an explanation', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Late Apex needs WebGL');
});
