// Takes the pictures that the art is judged by, into screenshots/.
// Usage: npm run screenshots [-- PATTERN], where the pattern is matched against their names.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../e2e/support/browser';
import { serveBuild } from '../e2e/support/serve';
import { SCENES } from './studio/scenes';

const FOLDER = path.resolve('screenshots');

const DEVICES = {
  desktop: { width: 1280, height: 720, resolution: 1, touch: false },
  phone: { width: 844, height: 390, resolution: 1.5, touch: true },
  upright: { width: 390, height: 844, resolution: 1.5, touch: true },
};

const wanted = new RegExp(process.argv[2] ?? '');
const outDir = path.join(FOLDER, 'studio');
await build({
  configFile: false,
  root: path.join(import.meta.dirname, 'studio'),
  base: './',
  logLevel: 'error',
  build: { outDir, emptyOutDir: true, minify: false },
});

const server = await serveBuild(outDir);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.addInitScript({ path: path.join(import.meta.dirname, '../e2e/support/frames.js') });
  for (const [deviceName, device] of Object.entries(DEVICES)) {
    for (const scene of Object.keys(SCENES)) {
      const file = `${scene}-${deviceName}.jpg`;
      if (!wanted.test(file)) continue;
      const address = `${server.url}?resolution=${device.resolution}`;
      if (page.url() !== address) await page.goto(address);
      const picture = await page.evaluate((args) => window.shoot(...args), [scene, device]);
      writeFileSync(path.join(FOLDER, file), Buffer.from(picture.split(',')[1], 'base64'));
      console.log(`screenshots/${file}`);
    }
  }
} finally {
  await browser.close();
  server.close();
}
