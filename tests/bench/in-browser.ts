// What the benchmarks that run in Chromium share.

import path from 'node:path';
import { chromium } from '@playwright/test';
import { refresh } from '../../src/cli/build/refresh';
import { listen } from '../../src/server/listen';
import { createSiteServer } from '../../src/server/site';
import { launchOptions } from '../e2e/support/browser';

/** Serves dist/, or the build that DIST names, as `npm start` does. Each `newPage` is a first visit. */
export async function inBrowser(measure) {
  if (!process.env.DIST) await refresh('site');
  const folder = process.env.DIST ?? path.join(import.meta.dirname, '../../dist');
  const server = createSiteServer(folder);
  const baseURL = `http://127.0.0.1:${await listen(server, '127.0.0.1', [0])}/`;
  const browser = await chromium.launch(launchOptions);
  async function newPage() {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    // tsx names inner functions with this, in the code that is sent to the page too.
    await page.addInitScript('window.__name = (f) => f');
    return page;
  }
  try {
    return await measure({ browser, server, folder, newPage });
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}

/** Presses a stepper of the Quick race page until it shows a value. */
export async function stepTo(page, label, value) {
  const shown = page.getByRole('group', { name: label, exact: true }).locator('output');
  for (let now; (now = Number(await shown.textContent())) !== value;) {
    await press(page, `${now < value ? 'More' : 'Fewer'} ${label.toLowerCase()}`);
  }
}

/** Without waiting for the button to stand still, which takes a software renderer seconds. */
export const press = (page, name) =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

/**
 * From each `frame` mark to its `drawn`, by the main thread's own clock,
 * which stands still while the machine runs something else.
 */
export function frameMilliseconds(trace) {
  const { traceEvents } = JSON.parse(trace);
  const marks = (name) => traceEvents.filter((it) => it.name === name).sort((a, b) => a.ts - b.ts);
  const ends = marks('drawn');
  return marks('frame').map((start, i) => (ends[i].tts - start.tts) / 1000);
}
