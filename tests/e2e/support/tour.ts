import { blob, gpx } from '../../circuit/import/routes';
import { button } from './driver';
import { pump, pumpToResults, waitUntil } from './game';
import { startWith } from './saves';
import { download, upload } from './sim';
import { expect } from './test';

/** From the main menu, with the autopilot, through every part that is fetched on demand. */
export async function tourTheGame(page) {
  for (const name of ['Career', 'Season', 'Achievements', 'Garage', 'Settings', 'Profile']) {
    await button(page, name).press('Enter');
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
    if (name === 'Profile') await download(page, 'Export save');
    await page.keyboard.press('Escape');
  }
  for (const name of ['Editor', 'Start from a random circuit', 'Share', 'Close', 'Back']) {
    await button(page, name).press('Enter');
  }
  await button(page, 'Quick race').press('Enter');
  await upload(page, 'Import circuit', gpx(blob(80, 60), 'Home loop'));
  await button(page, 'Add circuit').click();
  await button(page, 'Time Attack').click();
  await startWith(page, /^Start/);
  await waitUntil(page, () => (window.pumpFrames(1), window.lateApex.snapshot().sounds.length));
  await pumpToResults(page);

  await button(page, 'Watch replay').click();
  await download(page, 'Save replay');
  await page.keyboard.press('Backquote');
  await expect(page.getByLabel('handling.grip', { exact: true })).toBeAttached();
  await pump(page, 0.1, { paint: true });
}
