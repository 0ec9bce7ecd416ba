// Script per frame of a split screen, beside one view of a like race. The pages take turns, so that
// whatever else the machine does falls on all of them.

import { openGame, pump, startSound } from '../e2e/support/game';
import { frameMilliseconds, inBrowser } from './in-browser';
import { atMost, judge, percentile } from './judge';

const VIEWS = [1, 2, 4];
const TURNS = 6;
const FRAMES_PER_TURN = 240;

async function runFrames(count) {
  for (let frame = 0; frame < count; frame++) {
    await new Promise((resolve) => setTimeout(resolve));
    performance.mark('frame');
    window.pumpFrames(1, 60);
    performance.mark('drawn');
  }
}

export const run = () =>
  inBrowser(async ({ browser, newPage }) => {
    const subjects = [];
    for (const views of VIEWS) {
      const page = await newPage();
      await openGame(page, `circuit=proving-ground&cars=8&autopilot&players=${views}`);
      await startSound(page);
      await pump(page, 8, { fps: 60 });
      subjects.push({ page, frames: [] });
    }
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { page, frames } of subjects) {
        await browser.startTracing(page, { categories: ['blink.user_timing'] });
        await page.evaluate(runFrames, FRAMES_PER_TURN);
        frames.push(...frameMilliseconds(await browser.stopTracing()));
      }
    }
    const [one, two, four] = subjects.map(({ frames }) => percentile(frames, 50));
    const rows = [
      ['One view, median ms', one],
      ['Two views, times one', two / one, atMost(1.6)],
      ['Four views, times one', four / one],
    ];
    return judge('Script per frame', rows, 2);
  });
