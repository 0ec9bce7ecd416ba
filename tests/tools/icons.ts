// Redraws the installed game's PNG icons from assets/icons/icon.svg.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser';

const folder = path.join(import.meta.dirname, '../../assets/icons');
const svg = readFileSync(path.join(folder, 'icon.svg'), 'utf8');

const browser = await chromium.launch(launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  await page.screenshot({ path: path.join(folder, `icon-${size}.png`) });
}
await browser.close();
