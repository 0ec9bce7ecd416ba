import { readFileSync } from 'node:fs';
import { blob, gpx } from '../circuit/import/routes';
import { CAREER } from '../support/released';
import { button, settled } from './support/driver';
import { openGame, pumpUntil, snapshot } from './support/game';
import { expectCredits } from './support/saves';
import { download, drop } from './support/sim';
import { expect, test } from './support/test';

const hud = async (page) => (await settled(page)).hudText.join(' ');

test('a circuit or a save that is dropped on any page opens, whatever its name', async ({
  page,
}) => {
  await openGame(page);
  await drop(page, 'file', JSON.stringify({ format: 'late-apex-save', profile: CAREER }));
  await expectCredits(page, CAREER.credits);

  await button(page, 'Settings').click();
  await drop(page, 'file', gpx(blob(80, 60), 'Home loop'));
  await button(page, 'Add circuit').click();
  await expect(page.locator('.tile[aria-pressed=true]')).toContainText('Home loop');
});

test('a replay, a scenario or a tuning file opens over a race, and says that it is tuned', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  await pumpUntil(page, 'racing');
  await drop(page, 'file', '{ "handling.grip": 12,');
  await expect(page.getByText(/tuning file is cut off/i)).toBeVisible();
  expect((await snapshot(page)).phase).toBe('paused');
  await button(page, 'Resume').click();
  await pumpUntil(page, 'racing');
  await settled(page);
  await page.keyboard.press('Escape');
  await button(page, 'Watch replay').click();
  const replay = readFileSync(await download(page, 'Save replay'));

  await drop(page, 'file', readFileSync(new URL('../scenarios/head-on.json', import.meta.url)));
  await expect.poll(() => hud(page)).toContain('SCENARIO');
  expect(await hud(page)).not.toContain('TUNED');
  await drop(page, 'file', '{ "handling.mass": 900 }');
  await expect(page.getByText('1 tuning value is now changed')).toBeVisible();
  await button(page, 'Resume').click();
  expect(await hud(page)).toContain('TUNED SCENARIO');

  await drop(page, 'file', replay);
  await expect(button(page, 'Close replay')).toBeVisible();
});
