// Plays a built release in Chromium, and keeps what it writes: see docs/developing.md.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { blob, csv } from '../circuit/import/routes';
import { launchOptions } from '../e2e/support/browser';
import { button } from '../e2e/support/driver';
import { openGame, pumpToResults, pumpUntil } from '../e2e/support/game';
import { hold, keysFor } from '../e2e/support/keys';
import { driveToFinish } from '../e2e/support/pilot';
import { startWith, stored } from '../e2e/support/saves';
import { serveBuild } from '../e2e/support/serve';
import { download, upload } from '../e2e/support/sim';

const [build, folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: tsx tests/tools/save-fixtures.ts BUILD FOLDER');
mkdirSync(folder, { recursive: true });
const keep = (name, text) => writeFileSync(path.join(folder, name), `${text}\n`);

const server = await serveBuild(build);
const browser = await chromium.launch(launchOptions);
const context = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' });
await context.addInitScript('delete window.AudioContext');

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}

/** Starts from the main page afresh, once storage holds what was just done. */
async function revisit(page, query = '') {
  await page.waitForTimeout(1000);
  await openGame(page, `resolution=0.25&${query}`);
}

async function race(page, starter, circuit) {
  await startWith(page, starter);
  await pumpUntil(page, 'racing');
  await driveToFinish(page, circuit, (decision) => hold(page, ...keysFor(decision)), 300);
  await hold(page);
  await pumpToResults(page);
}

/** Returns the path of the circuit's file. */
async function importCircuit(page, name, route, theme) {
  await press(page, 'Quick race');
  await upload(page, 'Import circuit', csv(route));
  await page.getByLabel('Name').fill(name);
  await press(page, theme, 'Add circuit');
  return download(page, 'Export circuit');
}

async function timeAttack(page, circuit) {
  await press(page, 'Time Attack');
  await race(page, 'Start', circuit);
  await press(page, 'Challenge a friend');
  const link = new URL(await page.getByLabel('Challenge link').inputValue());
  await revisit(page);
  return `https://example.org/late-apex/${link.hash}`;
}

async function tune(page, values) {
  await revisit(page, 'debug');
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole('searchbox').fill(name);
    await page.getByLabel(name, { exact: true }).fill(String(value));
    await page.getByLabel(name, { exact: true }).press('Enter');
  }
  const file = await download(page, 'Export');
  await revisit(page);
  return file;
}

async function playCareer(page) {
  await revisit(page);
  // A false start, so that a reset has something to set aside.
  await race(page, /Race now/, 'proving-ground');
  await revisit(page);
  await press(page, 'Profile', 'Reset', 'Reset progress', 'Back');
  await race(page, /Race now/, 'proving-ground');
  await revisit(page);
  await race(page, /Race now/, 'mirage-bowl');
  await revisit(page);
  await press(page, 'Garage', 'Sky');
  await page.getByRole('button', { name: /Upgrade engine/ }).click();
  await press(page, 'Confirm', 'Back', 'Quick race');
  keep('challenge-built-in.txt', await timeAttack(page, 'proving-ground'));
  const file = await importCircuit(page, 'Côte Sauvage', blob(80, 60), 'Desert');
  keep('challenge-imported.txt', await timeAttack(page, file));
  await press(page, 'Championships');
  await page.getByRole('button', { name: /Club Series/ }).click();
  await race(page, 'Start series', 'proving-ground');
  await revisit(page);
  await press(page, 'Settings', 'mph', 'North up', 'Large', 'Keys and buttons');
  await page.getByRole('button', { name: /^Handbrake, key 1/ }).click();
  await page.keyboard.press('b');
  await press(page, 'Done');
  await page.getByLabel('Music').press('ArrowLeft');
  const tuning = await tune(page, { 'handling.grip': 21.5, 'nitro.drain': 0.4 });
  copyFileSync(tuning, path.join(folder, 'tuning.json'));
  await button(page, 'Profile').click();
  copyFileSync(await download(page, 'Export save'), path.join(folder, 'save.json'));
}

/** Visits on which IndexedDB will not open. */
async function playWithoutDatabase(page) {
  await page.addInitScript(`IDBFactory.prototype.open = () => {
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  }`);
  await revisit(page);
  await race(page, /Race now/, 'proving-ground');
  await revisit(page);
  await timeAttack(page, await importCircuit(page, 'Back Lane', blob(60, 70), 'City'));
  await tune(page, { 'handling.grip': 19, 'ai.normalPace': 0.95 });
}

try {
  const [first, second] = [await context.newPage(), await context.newPage()];
  await playCareer(first);
  await first.goto('./licences.txt');
  await playWithoutDatabase(second);
  const keys = await first.evaluate(`new Promise((resolve) => {
    indexedDB.open('late-apex').onsuccess = ({ target: { result } }) => {
      const listing = result.transaction('keyvaluepairs').objectStore('keyvaluepairs').getAllKeys();
      listing.onsuccess = () => resolve(listing.result);
    };
  })`);
  const entries = await Promise.all(keys.map(async (key) => [key, await stored(first, key)]));
  keep('indexeddb.json', JSON.stringify(Object.fromEntries(entries)));
  keep('local-storage.json', await second.evaluate('JSON.stringify({ ...localStorage })'));
} finally {
  await browser.close();
  server.close();
}
