// From asking for the page to the end of the first frame that shows the start lights.

import { inBrowser } from './in-browser';
import { atMost, judge, percentile } from './judge';

const MOST_SECONDS = 2;
const VISITS = 5;
const BYTES_PER_SECOND = 10_000_000 / 8;
const ROUND_TRIP_MILLISECONDS = 40;

const ROUTES = {
  'By a link to a race': '&circuit=proving-ground',
  'By "Race now", pressed as it appears': '',
};

function watchForLights() {
  const requestFrame = window.requestAnimationFrame;
  window.lights = new Promise((resolve) => {
    window.requestAnimationFrame = (callback) =>
      requestFrame((time) => {
        callback(time);
        const { phase, hudText } = window.lateApex?.snapshot() ?? {};
        if (phase === 'countdown' && hudText.length > 0) resolve(performance.now() / 1000);
        if (phase === 'menu') document.querySelector('.hero').click();
      });
  });
}

async function secondsToLights(page, query) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MILLISECONDS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await page.addInitScript(watchForLights);
  // Without a GPU, filling pixels would outweigh all that is being measured.
  await page.goto(`./?inspect&resolution=0.5${query}`);
  const seconds = await page.evaluate(() => window.lights);
  await page.close();
  return seconds;
}

export const run = () =>
  inBrowser(async ({ newPage }) => {
    const rows = [];
    for (const [name, query] of Object.entries(ROUTES)) {
      const times = [];
      while (times.length < VISITS) times.push(await secondsToLights(await newPage(), query));
      rows.push([name, percentile(times, 50), atMost(MOST_SECONDS)]);
    }
    return judge('Seconds to the start lights at 10 Mbit/s', rows, 2);
  });
