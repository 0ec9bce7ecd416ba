import { button, settled } from './support/driver';
import { openGame, pump, pumpUntil, snapshot, waitUntil } from './support/game';
import { press, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

/** Flat out, at one barrier and then the other. */
async function crashAbout(page) {
  await pumpUntil(page, 'racing');
  for (let turn = 0; (await snapshot(page)).cars[0].hits.length < 3; turn++) {
    await page.keyboard.press('r');
    await page.keyboard.down('w');
    await pump(page, 5, { fps: 5 });
    await page.keyboard.down(turn % 2 ? 'a' : 'd');
    await pump(page, 2, { fps: 5 });
    await page.keyboard.up(turn % 2 ? 'a' : 'd');
    await page.keyboard.up('w');
  }
}

test('a new player who keeps hitting the barriers is offered help as they pause', async ({
  page,
}) => {
  await openGame(page, 'circuit=neon-quarter&cars=1&resolution=0.25');
  await crashAbout(page);
  await expect(button(page, 'No thanks')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await settled(page);
  await press(page, 'Restart with help');
  await waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');
  await expect
    .poll(async () => (await stored(page, 'profile'))?.settings)
    .toMatchObject({ autoBrake: true, steeringHelp: true, brakingLine: true, helpOffered: true });
});

test('Quick race remembers its weather, and starts from the chosen slot', async ({ page }) => {
  await openGame(page, 'resolution=0.25');
  await press(page, 'Quick race', 'Rain', 'Beginner', 'Move up the grid');
  await expect(button(page, 'Rain')).toHaveAttribute('aria-pressed', 'true');
  await startWith(page, 'Start');
  expect((await settled(page)).cars[0].gridSlot).toBe(7);
  await expect
    .poll(async () => (await stored(page, 'profile'))?.quick)
    .toMatchObject({ weather: 'rain', difficulty: 'beginner', slot: 7 });
});
