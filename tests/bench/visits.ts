// Trips from the main page and back to it, for the benchmark of memory.

import { kidney } from '../e2e/support/editor';
import { pump, pumpFrames, waitUntil } from '../e2e/support/game';
import { press } from './in-browser';
import { takeTheGrid } from './stand-in';

const ROOM_SECONDS = 10;

/** Not with a locator, whose own script would be counted in the page's heap. */
const pumpUntilItReads = (page, pattern) =>
  waitUntil(
    page,
    (pattern) => (window.pumpFrames(1), new RegExp(pattern).test(document.body.textContent)),
    pattern,
  );

/** Draws a circuit, and takes it for a test drive. */
export async function visitEditor(page) {
  await press(page, 'Editor');
  await pumpUntilItReads(page, 'Draw a loop');
  const [first, ...places] = kidney({ x: 480, y: 360 }, 150);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of places) await page.mouse.move(x, y);
  await page.mouse.up();
  await pumpUntilItReads(page, 'Ace lap\\d');
  await press(page, 'Test drive');
  await takeTheGrid(page);
  await pump(page, 6);
  await page.keyboard.press('Escape');
  await pumpUntilItReads(page, 'Ace lap\\d');
  await press(page, 'Back');
  await pumpFrames(page, 1);
}

/** Opens a room, races in it for a while in real time, and leaves. */
export async function visitRoom(page) {
  await press(page, 'Friends');
  await press(page, 'Open a room');
  await press(page, 'Start');
  const pumping = await page.evaluate(() => setInterval(() => window.pumpFrames(1, 30), 1000 / 30));
  await waitUntil(page, () => window.lateApex.snapshot().phase === 'racing');
  await page.keyboard.down('ArrowUp');
  await waitUntil(page, (end) => window.lateApex.snapshot().raceSeconds > end, ROOM_SECONDS);
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('Escape');
  await press(page, 'Leave the room');
  await waitUntil(page, () => window.lateApex.snapshot().room === null);
  await page.evaluate((timer) => clearInterval(timer), pumping);
  await press(page, 'Back');
}
