import { pumpFrames } from './game';
import { expect } from './test';

/** A kidney about a place on the screen, as a slightly unsteady hand draws it. */
export const kidney = (centre, radius) =>
  Array.from({ length: 48 }, (_, i) => {
    const angle = (i / 49) * 2 * Math.PI;
    const reach = radius * (1 + 0.25 * Math.cos(2 * angle) + 0.15 * Math.sin(3 * angle));
    const shake = 1.5 * Math.sin(7.3 * i);
    return {
      x: centre.x + 0.8 * reach * Math.sin(angle) + shake,
      y: centre.y + reach * Math.cos(angle) - shake,
    };
  });

/** The stored drafts, the last edited first. */
export const drafts = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('late-apex');
        opening.onsuccess = () => {
          const store = opening.result.transaction('keyvaluepairs').objectStore('keyvaluepairs');
          const reading = store.getAll(IDBKeyRange.bound('shelf/draft/', 'shelf/draft0'));
          reading.onsuccess = () => {
            opening.result.close();
            resolve(reading.result.sort((a, b) => b.editedAt - a.editedAt));
          };
        };
      }),
  );

export const knotsOf = async (page) => (await drafts(page))[0]?.design.knots ?? [];

/** Runs frames until the circuit has been built and an ace has lapped it. */
export async function rested(page) {
  const figures = () =>
    pumpFrames(page, 2).then(() => page.locator('.editor-status').textContent());
  await expect.poll(figures, { intervals: [30], timeout: 60_000 }).toMatch(/Ace lap\d:\d\d/);
}

/** Where the selected point is on the screen, found by its colour on the board. */
export async function selectedPoint(page) {
  await pumpFrames(page, 1);
  return page.locator('.editor-board').evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const sum = { x: 0, y: 0, count: 0 };
    for (let i = 0; i < data.length / 4; i++) {
      if (![255, 208, 46, 255].every((level, k) => data[4 * i + k] === level)) continue;
      sum.x += i % width;
      sum.y += Math.floor(i / width);
      sum.count++;
    }
    const density = width / canvas.clientWidth;
    return { x: sum.x / sum.count / density, y: sum.y / sum.count / density };
  });
}

/** Where the topmost unselected point is, found in the same way. */
export async function topPoint(page) {
  await pumpFrames(page, 1);
  return page.locator('.editor-board').evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const isPaper = (i) => [246, 243, 234, 255].every((level, k) => data[4 * i + k] === level);
    const density = width / canvas.clientWidth;
    const around = [-3, 3, -3 * width, 3 * width, 0].map((step) => Math.round(step * density));
    let i = 0;
    while (i < data.length / 4 && !around.every((step) => isPaper(i + step))) i++;
    return { x: (i % width) / density, y: Math.floor(i / width) / density };
  });
}
