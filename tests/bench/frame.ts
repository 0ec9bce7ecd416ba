// Script per frame, in a whole race at 60 frames a second of real time, in the thick of 12 cars.

import { openGame, snapshot, startSound } from '../e2e/support/game';
import { frameMilliseconds, inBrowser, press, stepTo } from './in-browser';
import { atMost, judge, percentile, within } from './judge';
import { checkFinish, FPS, rehearse, seatStandIn, takeTheGrid } from './stand-in';

const CARS = 12;
const LAPS = 3;
const SEED = 1;

/** Marks each frame, with its keys and the promises that it settles, from GO to the full results. */
async function race([keys, fps]) {
  let raced;
  for (let frame = 0, due = performance.now(); ; frame++) {
    due = Math.max(due + 1000 / fps, performance.now());
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    const counted = frame >= 3 * fps;
    if (counted) performance.mark('frame');
    window.holdKeys(keys[frame]);
    window.pumpFrames(1, fps);
    await null;
    if (counted) performance.mark('drawn');
    if (frame < keys.length || frame % 30 > 0) continue;
    const { raceSeconds } = window.lateApex.snapshot();
    if (raceSeconds === raced) return;
    raced = raceSeconds;
  }
}

export const run = () =>
  inBrowser(async ({ browser, newPage }) => {
    const plan = rehearse({ rivals: CARS - 1, laps: LAPS }, SEED);
    const page = await newPage();
    await page.addInitScript(seatStandIn, SEED);
    await openGame(page);
    await startSound(page);
    await press(page, 'Settings');
    await press(page, 'High');
    await page.keyboard.press('Escape');
    await press(page, 'Quick race');
    await stepTo(page, 'Rivals', CARS - 1);
    await stepTo(page, 'Laps', LAPS);
    await press(page, 'Start');
    await takeTheGrid(page);

    await browser.startTracing(page, { categories: ['blink.user_timing'] });
    await page.evaluate(race, [plan.keys, FPS]);
    const frames = frameMilliseconds(await browser.stopTracing());
    await checkFinish(page, plan);
    const { quality, sounds } = await snapshot(page);
    console.log(`${frames.length} frames, ${quality} quality, ${sounds.length} different sounds.`);
    const rows = [
      ['Median place', percentile(plan.places, 50), within(5, 8)],
      ['Median, ms', percentile(frames, 50), atMost(1.5)],
      ['99th percentile, ms', percentile(frames, 99), atMost(4)],
      ['Longest, ms', percentile(frames, 100)],
    ];
    return judge('Script per frame', rows, 2) && sounds.length > 0;
  });
