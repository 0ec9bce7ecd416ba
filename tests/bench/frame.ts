// Script per frame, in a whole race at 60 frames a second of real time, from the back of 12 cars.

import { openGame, snapshot } from '../e2e/support/game';
import { inBrowser, judge, percentile, press, stepTo } from './in-browser';

const MOST_MILLISECONDS = { 50: 1.5, 99: 4 };
const CARS = 12;
const LAPS = 2;

/** Marks each frame, with the promises that it settles, from GO until every car is classified. */
async function race() {
  const places = [];
  let raced;
  for (let frame = 0, due = performance.now(); ; frame++) {
    due = Math.max(due + 1000 / 60, performance.now());
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    const counted = frame >= 3 * 60;
    if (counted) performance.mark('frame');
    window.pumpFrames(1);
    await null;
    if (counted) performance.mark('drawn');
    if (frame % 30 > 0) continue;
    const { phase, cars, raceSeconds } = window.lateApex.snapshot();
    if (phase === 'racing') places.push(cars[0].place);
    if (phase === 'finished' && raceSeconds === raced) return places;
    raced = raceSeconds;
  }
}

/** By the main thread's own clock, which stands still while the machine runs something else. */
function frameMilliseconds(trace) {
  const { traceEvents } = JSON.parse(trace);
  const marks = (name) => traceEvents.filter((it) => it.name === name).sort((a, b) => a.ts - b.ts);
  const ends = marks('drawn');
  return marks('frame').map((start, i) => (ends[i].tts - start.tts) / 1000);
}

export const run = () =>
  inBrowser(async ({ browser, newPage }) => {
    const page = await newPage();
    // An ace among normal drivers stays with the pack.
    await openGame(page, 'autopilot&difficulty=ace');
    await press(page, 'Settings');
    await press(page, 'High');
    // A real key, which also lets the sound start.
    await page.keyboard.press('Escape');
    await press(page, 'Quick race');
    await stepTo(page, 'Rivals', CARS - 1);
    await stepTo(page, 'Laps', LAPS);
    await press(page, 'Normal');
    await press(page, 'Start');

    await browser.startTracing(page, { categories: ['blink.user_timing'] });
    const places = await page.evaluate(race);
    const frames = frameMilliseconds(await browser.stopTracing());
    const { cars, quality, sounds } = await snapshot(page);
    console.log(
      `${frames.length} frames, ${cars.length} cars, median place ${percentile(places, 50)}, ` +
        `${quality} quality, ${sounds.length} different sounds.`,
    );
    const rows = [
      ['Median', percentile(frames, 50), MOST_MILLISECONDS[50]],
      ['99th percentile', percentile(frames, 99), MOST_MILLISECONDS[99]],
      ['Longest', percentile(frames, 100)],
    ];
    return judge('Milliseconds of script per frame', rows, 2) && sounds.length > 0;
  });
