// Script per frame, in a whole race at 60 frames a second of real time, in the thick of 12 cars.

import { refresh } from '../../src/cli/build/refresh';
import { openGame, snapshot, startSound } from '../e2e/support/game';
import { frameMilliseconds, inBrowser, press, stepTo } from './in-browser';
import { atMost, judge, percentile, within } from './judge';
import { checkFinish, FPS, rehearse, seatStandIn, takeTheGrid } from './stand-in';
import { buildEarlier, EARLIER, earlierFigures } from './against';

const CARS = 12;
const LAPS = 3;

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

const PACK = within(5, 8);

/** The first race, against Easy or Normal rivals, that the stand-in spends in the pack. */
function raceInThePack(weather) {
  for (let seed = 1; seed < 100; seed++) {
    for (const difficulty of ['easy', 'normal']) {
      const plan = rehearse({ rivals: CARS - 1, laps: LAPS, weather, difficulty }, seed);
      if (PACK.holds(percentile(plan.places, 50))) return { ...plan, seed, difficulty };
    }
  }
  throw new Error('The stand-in is never in the pack.');
}

async function measure({ browser, newPage }, weather, plan) {
  const page = await newPage();
  await page.addInitScript(seatStandIn);
  await openGame(page, '', { seed: plan.seed });
  await startSound(page);
  await press(page, 'Settings');
  await press(page, 'High');
  await page.keyboard.press('Escape');
  await press(page, 'Quick race');
  await stepTo(page, 'Rivals', CARS - 1);
  await stepTo(page, 'Laps', LAPS);
  if (plan.difficulty === 'normal') await press(page, 'Normal');
  if (weather === 'rain') await press(page, 'Rain');
  await press(page, 'Start');
  await takeTheGrid(page);

  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  await page.evaluate(race, [plan.keys, FPS]);
  const frames = frameMilliseconds(await browser.stopTracing());
  await checkFinish(page, plan);
  const { quality, sounds } = await snapshot(page);
  await page.close();
  if (sounds.length === 0) throw new Error('The race had no sound.');
  console.log(`${weather}: ${frames.length} frames, ${quality} quality, ${sounds.length} sounds.`);
  const [median, high, longest] = [50, 99, 100].map((percent) => percentile(frames, percent));
  return { median, high, longest, place: percentile(plan.places, 50) };
}

/** A machine's speed drifts by the minute, so the earlier commit races at the same time, in the dry. */
async function besideEarlier(weather) {
  const plan = raceInThePack(weather);
  const [own, earlier] = await Promise.all([
    inBrowser((tools) => measure(tools, weather, plan)),
    earlierFigures('frame'),
  ]);
  const rows = (figure, name, target, label = name) => [
    [label, own[figure]],
    [`  over ${EARLIER}'s ${earlier(name)}`, own[figure] / earlier(name), target],
  ];
  return { place: own.place, rows };
}

export async function run() {
  if (!process.env.DIST) await refresh('site');
  buildEarlier();
  const dry = await besideEarlier('dry');
  const rain = await besideEarlier('rain');
  const rows = [
    ['Median place', dry.place, PACK],
    ...dry.rows('median', 'Median, ms', atMost(0.75)),
    ...dry.rows('high', '99th percentile, ms', atMost(1)),
    ...rain.rows('high', '99th percentile, ms', atMost(1), 'The same in rain'),
    ...dry.rows('longest', 'Longest, ms', atMost(0.333)),
  ];
  return judge('Script per frame', rows, 2);
}
