import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { blob, csv, gpx, jittered, laps } from '../circuit/import/routes';
import { openGame, pump, pumpToResults, ready, reload, snapshot } from './support/game';
import { drop } from './support/sim';
import { expect, test } from './support/test';

const LOOP = blob(80, 60);
const NAME = '<img src=x> & back';
const RECORDING = gpx(jittered(laps(LOOP, 3), 0.5), `<![CDATA[${NAME}]]>`);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tile = (page, name) =>
  page.getByRole('group', { name: 'Circuits' }).getByRole('button', { name });

async function choose(page, opener, name, content) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, opener).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function download(page, opener) {
  const started = page.waitForEvent('download');
  await button(page, opener).click();
  return readFile(await (await started).path(), 'utf8');
}

test('a recording is previewed, changed, kept, raced and exported', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await openGame(page);
  await button(page, 'Quick race').click();
  const workersAtBoot = workers.length;
  await choose(page, 'Import circuit', 'ride.gpx', RECORDING);

  await expect(page.getByLabel('Name')).toHaveValue(NAME);
  await expect(page.getByLabel('Repairs')).toContainText('one lap was kept');
  await expect(page.getByLabel('Lap length')).toHaveText(/^0\.4[12] km$/);
  expect(workers.length).toBeGreaterThan(workersAtBoot);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  for (const choice of ['Desert', 'Reversed', '¾×']) await button(page, choice).click();
  await expect(page.getByLabel('Lap length')).toHaveText('0.31 km');
  await button(page, 'Add circuit').click();
  await expect(tile(page, NAME)).toHaveAttribute('aria-pressed', 'true');

  const file = JSON.parse(await download(page, 'Export circuit'));
  expect(file).toMatchObject({
    format: 'late-apex-circuit',
    name: `${NAME} reversed`,
    theme: 'desert',
  });

  await reload(page);
  await button(page, 'Quick race').click();
  await expect(tile(page, NAME)).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Start').click();
  await expect(button(page, 'Start')).toBeHidden();
  await pump(page, 1);
  const { circuit, phase } = await snapshot(page);
  expect([circuit.slice(0, 7), phase]).toEqual(['custom-', 'countdown']);

  await page.goto(`./?inspect&resolution=0.5&autopilot&laps=1&cars=4&circuit=${circuit}`);
  await ready(page);
  await pumpToResults(page);
  const report = await snapshot(page);
  expect(report.circuit).toBe(circuit);
  expect(report.cars.map(({ finished }) => finished)).toEqual([true, true, true, true]);
});

test('a dropped file is refused with its row, and a good one travels with the save', async ({
  page,
}) => {
  await openGame(page);
  await button(page, 'Quick race').click();
  await button(page, 'Import circuit').waitFor();
  await drop(page, 'bad.csv', 'x,y\n0,0\n5,oops\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('y in row 3 is "oops"');

  await drop(page, 'Home loop.csv', csv(LOOP));
  await button(page, '¼×').click();
  await button(page, '1×').click();
  await button(page, 'Add circuit').click();
  await expect(tile(page, 'Home loop')).toBeVisible();

  await button(page, 'Back').click();
  await button(page, 'Profile').click();
  const save = await download(page, 'Export save');
  await button(page, 'Back').click();
  await button(page, 'Quick race').click();
  await button(page, 'Delete circuit').click();
  await button(page, 'Delete').click();
  await expect(tile(page, 'Home loop')).toBeHidden();

  await button(page, 'Back').click();
  await button(page, 'Profile').click();
  await choose(page, 'Import save', 'save.json', save);
  await expect(page.getByText('Save imported')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Quick race').click();
  await expect(tile(page, 'Home loop')).toBeVisible();
});

test("a venue's laps are offered as maps, and two imports of one get two names", async ({
  page,
}) => {
  const venue = await readFile(
    new URL('../circuit/import/fixtures/osm-kart-track-beside.geojson', import.meta.url),
  );
  await openGame(page);
  await button(page, 'Quick race').click();
  for (const direction of ['As in the file', 'Reversed']) {
    await choose(page, 'Import circuit', 'venue.geojson', venue);
    await expect(page.getByLabel('Lap length')).toHaveText('1.82 km');
    const laps = page.getByRole('group', { name: 'Laps in the file' }).getByRole('button');
    await expect(laps).toHaveCount(2);
    await laps.last().click();
    await expect(page.getByLabel('Lap length')).toHaveText('0.71 km');
    await button(page, direction).click();

    await page.getByLabel('Length in kilometres').fill('0.01');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Give a length from');
    await page.getByLabel('Length in kilometres').fill('0.9');
    await expect(page.getByLabel('Lap length')).toHaveText('0.90 km');
    await page.getByLabel('Name').fill('Karts');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(tile(page, 'Karts')).toHaveText([/^Karts0\.90 km/, /^Karts reversed0\.90 km/]);
});
