import { button } from './driver';
import { pump, pumpToResults, pumpUntil, snapshot, waitUntil } from './game';
import { hold, keysFor } from './keys';
import { driveToFinish } from './pilot';
import { expect } from './test';

/** Reads a key of the game's IndexedDB store, after writing `value` there if one is given. */
export const stored = (page, key, value?) =>
  page.evaluate(
    ([key, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('late-apex');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('keyvaluepairs', 'readwrite');
          const store = transaction.objectStore('keyvaluepairs');
          if (value !== undefined) store.put(value, key);
          const reading = store.get(key);
          transaction.oncomplete = () => (opening.result.close(), resolve(reading.result));
        };
      }),
    [key, value],
  );

/** Starts a race from the menus, and waits for its start lights. */
export async function startWith(page, name) {
  await page.getByRole('button', { name }).click();
  await waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');
}

/** Drives the race by keys, through to its results. */
export async function raceByKeys(page, mostSeconds = 60, circuit = 'proving-ground', topSpeed?) {
  const press = (decision) => hold(page, ...keysFor(decision));
  await pumpUntil(page, 'racing');
  const car = await driveToFinish(page, circuit, press, mostSeconds, topSpeed);
  await hold(page);
  await pumpToResults(page);
  return car;
}

/** Flat out, at one barrier and then the other. */
export async function crashAbout(page) {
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

/** From the Profile page. */
export async function importSave(page, content) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import save').click();
  const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await (await choosing).setFiles(file);
}

export const wallet = (page) => page.locator('.wallet');

export const creditsIn = async (locator) =>
  Number((await locator.textContent()).replace(/\D/g, ''));

/** Fills a browser's storage before the game has ever run in it. */
export async function seed(page, database, local = {}) {
  await page.goto('./licences.txt');
  await page.evaluate(
    ([database, local]) =>
      new Promise((resolve) => {
        Object.assign(localStorage, local);
        const opening = indexedDB.open('late-apex', 2);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('keyvaluepairs');
          for (const [key, value] of Object.entries(database)) store.put(value, key);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [database, local],
  );
}

/** Presses buttons by their exact names, in turn. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).first().click();
}

export const expectCredits = (page, credits) =>
  expect.poll(() => creditsIn(page.locator('.wallet, .driver .credits'))).toBe(credits);

export const circuitTile = (page, name) =>
  page.getByRole('group', { name: 'Circuits' }).getByRole('button', { name });

/** From the main page and back to it: the time that Challenge a friend offers on a circuit. */
export async function ghostTimeOn(page, circuit) {
  await press(page, 'Quick race', 'Time Attack');
  await circuitTile(page, circuit).click();
  await startWith(page, 'Start');
  // The ghost comes in its own time, and the pause page lists what there was when it was drawn.
  await expect(async () => {
    await page.keyboard.press('Escape');
    await expect(button(page, 'Challenge a friend')).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await press(page, 'Challenge a friend');
  const time = await page.locator('.challenge-time').textContent();
  await press(page, 'Close', 'Quit race', 'Back');
  return time;
}

/** The points of a round circuit, in metres. */
export const ring = (count, radius) =>
  Array.from({ length: count }, (_, i) =>
    [Math.cos, Math.sin].map((wave) => +(radius * wave((2 * Math.PI * i) / count)).toFixed(4)),
  );
