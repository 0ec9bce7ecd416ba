// Script per frame in a room at a 150 ms round trip, over that of a solo race of as many cars. The
// seven others change their commands all the time, so every message from the server is a rollback.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { MOST_PEOPLE } from '../../../src/net/limits';
import { openGame, snapshot, startSound, waitUntil } from '../../e2e/support/game';
import { startServer } from '../../support/rooms/server';
import { inBrowser, press } from '../in-browser';
import { atMost, judge } from '../judge';
import { addBot } from './bot';

const ONE_WAY_MILLISECONDS = 75;
const [WARM_SECONDS, SECONDS] = [8, 15];
const RACE = `circuit=proving-ground&cars=${MOST_PEOPLE}&difficulty=easy&autopilot`;

async function slowLink(url) {
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (data) => setTimeout(() => to.write(data), ONE_WAY_MILLISECONDS));
      from.on('close', () => setTimeout(() => to.destroy(), 2 * ONE_WAY_MILLISECONDS));
      from.on('error', () => from.destroy());
    }
  });
  await once(link.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${link.address().port}/`;
}

/** Runs frames in real time, at up to 60 a second, and returns how many. */
async function runFrames(seconds) {
  const end = performance.now() + 1000 * seconds;
  let frames = 0;
  for (let last = performance.now(), due = last; last < end; frames++) {
    due = Math.max(due + 1000 / 60, performance.now());
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    const now = performance.now();
    window.pumpFrames(1, 1000 / (now - last));
    last = now;
  }
  return frames;
}

/** All script counts, that of messages too, by the main thread's own clock. */
async function measure(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const script = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      (it) => it.name === 'ScriptDuration',
    ).value;
  await page.evaluate(runFrames, WARM_SECONDS);
  await page.evaluate(() => {
    // A frame that a promise starts would not be counted as script.
    const pump = window.pumpFrames;
    window.pumpFrames = (...args) => setTimeout(pump, 0, ...args);
  });
  const before = await script();
  const frames = await page.evaluate(runFrames, SECONDS);
  const milliseconds = (1000 * ((await script()) - before)) / frames;
  const { phase } = await snapshot(page);
  await page.close();
  if (phase !== 'racing') throw new Error(`The race was in the phase "${phase}".`);
  return { milliseconds, fps: frames / SECONDS };
}

export const run = () =>
  inBrowser(async ({ newPage }) => {
    const server = await startServer([], 'src/cli/start.ts');
    try {
      const base = await slowLink(server.url);
      const open = async (query) => {
        const page = await newPage();
        await openGame(page, query, { base });
        await startSound(page);
        return page;
      };
      const solo = await measure(await open(RACE));

      const page = await open(`room=new&${RACE}`);
      await waitUntil(page, () => window.lateApex.snapshot().room);
      const { code } = (await snapshot(page)).room;
      for (let i = 1; i < MOST_PEOPLE; i++) await addBot(server.url, code);
      await press(page, 'Start');
      const online = await measure(page);
      const rows = [
        ['Solo, mean ms', solo.milliseconds],
        ['  frames a second', solo.fps],
        ['In a room, mean ms', online.milliseconds],
        ['  frames a second', online.fps],
        ['Room over solo', online.milliseconds / solo.milliseconds, atMost(2)],
      ];
      return judge('Script per frame', rows, 2);
    } finally {
      server.stop();
    }
  });
