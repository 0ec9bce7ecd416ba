import path from 'node:path';

export const snapshot = (page) => page.evaluate(() => window.lateApex.snapshot());

/** Polls with timers, since Playwright's default polling relies on animation frames. */
export const waitUntil = (page, predicate, argument?) =>
  page.waitForFunction(predicate, argument, { polling: 25 });

/** Waits until the game has booted, as after a reload. */
export const ready = (page) => waitUntil(page, () => window.lateApex?.snapshot());

/** Pumped frames leave storage no time, so this waits for any write that is under way. */
export async function written(page) {
  const locked = async () => (await navigator.locks.query()).held.length > 0;
  // Twice, since one write may follow another.
  for (let free = 0; free < 2;) free = (await page.evaluate(locked)) ? 0 : free + 1;
}

export async function reload(page) {
  await written(page);
  await page.reload();
  await ready(page);
}

/** Of every race that the game would have seeded at random, so that a test has one outcome. */
export const SEED = 1;

function fixSeeds(seed) {
  const random = crypto.getRandomValues.bind(crypto);
  // Anything longer than one word is an identity, which must stay unique.
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array && array.length === 1 ? array.fill(seed) : random(array);
}

/**
 * Opens the game with `inspect`, at half resolution unless the query says otherwise. Frames then run
 * only when pumped, unless `realTime` is set.
 */
export async function openGame(
  page,
  query = '',
  { realTime = false, base = './', seed = SEED } = {},
) {
  await page.addInitScript(fixSeeds, seed);
  if (!realTime) await page.addInitScript({ path: path.join(import.meta.dirname, 'frames.js') });
  const resolution = query.includes('resolution=') ? '' : '&resolution=0.5';
  await page.goto(`${base}?inspect${resolution}${query && `&${query}`}`);
  await ready(page);
  if (!realTime) await pumpFrames(page, 1);
}

export const pumpFrames = (page, count, { fps = 60, paint = false } = {}) =>
  page.evaluate((args) => window.pumpFrames(...args), [count, fps, paint]);

/** Lets some seconds pass. Ask for `paint` before a screenshot. */
export const pump = (page, seconds, { fps = 30, paint = false } = {}) =>
  pumpFrames(page, Math.max(1, Math.round(seconds * fps)), { fps, paint });

/** Pumps long frames, though not so long as to interrupt, until the race is in a phase. */
export async function pumpUntil(page, phase, mostSeconds = 600) {
  const reached = await page.evaluate(
    ([phase, mostSeconds]) => {
      for (let frames = 0; frames < mostSeconds * 5; frames++) {
        if (window.lateApex.snapshot().phase === phase) return true;
        window.pumpFrames(1, 5);
      }
      return false;
    },
    [phase, mostSeconds],
  );
  if (!reached) throw new Error(`The race did not reach "${phase}" in ${mostSeconds} s.`);
}

/** Pumps through the finish and the rest of the field, until the results are complete. */
export async function pumpToResults(page) {
  await pumpUntil(page, 'finished');
  await pump(page, 2, { fps: 5 });
  await page.evaluate(() => {
    for (let raced = -1, now = 0; now !== raced; now = window.lateApex.snapshot().raceSeconds) {
      raced = now;
      window.pumpFrames(2, 20);
    }
    // The page unfolds a part in each frame.
    window.pumpFrames(4, 20);
  });
}

/** Makes the gesture that allows sound, and waits for the music, which is synthesised last. */
export async function startSound(page) {
  // Synthesis starts with the first picture.
  await pumpFrames(page, 1);
  await page.keyboard.press('x');
  await waitUntil(page, () => window.lateApex.snapshot().sounds.includes('music'));
}
