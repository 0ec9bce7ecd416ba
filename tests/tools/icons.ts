// Redraws the installed game's PNG icons from assets/icons/icon.svg.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { launchOptions } from '../e2e/support/browser';

/** Enough for five flat colours and their smoothed edges. */
const COLOURS = 32;

const folder = path.join(import.meta.dirname, '../../assets/icons');
const svg = readFileSync(path.join(folder, 'icon.svg'), 'utf8');

const browser = await chromium.launch(launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot()));
  writeFileSync(
    path.join(folder, `icon-${size}.png`),
    new Uint8Array(UPNG.encode(pixels, size, size, COLOURS)),
  );
}
await browser.close();
