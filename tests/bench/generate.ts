// What generating a circuit costs, over a year of daily ones.

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { generateCircuit } from '../../src/circuit/generate';
import { openGame } from '../e2e/support/game';
import { YEAR_OF_DAILIES } from './dailies';
import { frameMilliseconds, inBrowser } from './in-browser';
import { atMost, judge, percentile } from './judge';

function warmMilliseconds(id: string): number {
  const before = process.cpuUsage();
  generateCircuit(id);
  return process.cpuUsage(before).user / 1000;
}

/** The first use of the built game's generator, which is a script of its own with one export. */
async function generateInPage([script, id]) {
  const [generate] = Object.values(await import(script));
  performance.mark('frame');
  const { name } = generate(id);
  performance.mark('drawn');
  return name;
}

export const run = () =>
  inBrowser(async ({ browser, folder, newPage }) => {
    for (const id of YEAR_OF_DAILIES.slice(0, 30)) generateCircuit(id);
    const costs = YEAR_OF_DAILIES.map(warmMilliseconds);
    const dearest = YEAR_OF_DAILIES[costs.indexOf(Math.max(...costs))];

    const script = readdirSync(path.join(folder, 'assets')).find((it) =>
      /^generate-.*js$/.test(it),
    );
    const page = await newPage();
    await openGame(page);
    await browser.startTracing(page, { categories: ['blink.user_timing'] });
    const name = await page.evaluate(generateInPage, [`/assets/${script}`, dearest]);
    const [cold] = frameMilliseconds(await browser.stopTracing());
    const rows = [
      ['Median, warm, ms', percentile(costs, 50)],
      ['The dearest day, warm, ms', Math.max(...costs), atMost(300)],
      ['The same, first in a fresh page, ms', cold, atMost(300)],
    ];
    return judge('Generating', rows, 0) && name === generateCircuit(dearest).name;
  });
