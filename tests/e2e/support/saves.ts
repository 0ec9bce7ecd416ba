import { button } from './driver';
import { pumpToResults, pumpUntil, waitUntil } from './game';
import { hold, keysFor } from './keys';
import { driveToFinish } from './pilot';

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

/** Drives the race on Proving Ground by keys, through to its results. */
export async function raceByKeys(page, mostSeconds = 60) {
  const press = (decision) => hold(page, ...keysFor(decision));
  await pumpUntil(page, 'racing');
  const car = await driveToFinish(page, 'proving-ground', press, mostSeconds);
  await hold(page);
  await pumpToResults(page);
  return car;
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
