import { button, settled } from './support/driver';
import { openGame, waitUntil } from './support/game';
import { crashAbout, press, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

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
