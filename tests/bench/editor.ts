// Script per frame while a point of a 2 km circuit is dragged, and while the real picture is built.

import { topPoint } from '../e2e/support/editor';
import { openGame } from '../e2e/support/game';
import { frameMilliseconds, inBrowser } from './in-browser';
import { atMost, judge, percentile, within } from './judge';

const FRAMES = 240;

/** The press is a real one. Each move is sent from the page, so that it falls within its frame's marks. */
async function drag([{ x, y }, frames]) {
  const board = document.querySelector('.editor-board');
  for (let frame = 0; frame < frames; frame++) {
    await new Promise((resolve) => setTimeout(resolve, 16));
    const place = { clientX: x + 25 * Math.sin(frame / 20), clientY: y + 10 + (frame % 20) };
    performance.mark('frame');
    board.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, ...place }));
    window.pumpFrames(1);
    await null;
    performance.mark('drawn');
  }
}

/** Runs frames for as long as the editor asks for them, once its worker has answered. */
async function rest() {
  const hasLap = () => /\d:\d\d/.test(document.querySelector('.editor-status').textContent);
  while (!hasLap() || window.framesWanted() > 0) {
    await new Promise((resolve) => setTimeout(resolve, 16));
    if (window.framesWanted() === 0) continue;
    performance.mark('frame');
    window.pumpFrames(1);
    await null;
    performance.mark('drawn');
  }
}

export const run = () =>
  inBrowser(async ({ browser, newPage }) => {
    const page = await newPage();
    const traced = async (work, argument?) => {
      await browser.startTracing(page, { categories: ['blink.user_timing'] });
      await page.evaluate(work, argument);
      return frameMilliseconds(await browser.stopTracing());
    };
    await openGame(page, 'editor&circuit=knot-garden');
    await page.locator('.editor-status').waitFor();
    await page.evaluate(rest);
    const from = await topPoint(page);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    const dragging = await traced(drag, [from, FRAMES]);
    await page.mouse.up();
    const resting = await traced(rest);
    const steps = await page.getByRole('button', { name: 'Undo', disabled: false }).count();
    const rows = [
      ['Drags that moved the road', steps, within(1, 1)],
      ['Dragging, median, ms', percentile(dragging, 50), atMost(8)],
      ['Dragging, 99th percentile, ms', percentile(dragging, 99), atMost(8)],
      ['From rest to the real picture, frames', resting.length],
      ['The longest of those, ms', percentile(resting, 100)],
    ];
    return judge('Script per frame', rows, 1);
  });
