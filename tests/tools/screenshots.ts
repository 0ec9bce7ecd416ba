// Takes the pictures that the art is judged by, into screenshots/, or the manual's, into docs/images/.
// Usage: npm run screenshots [-- PATTERN | --manual], where the pattern is matched against their names.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { earlyText } from '../../src/cli/build/catalogue';
import { languages } from '../../src/cli/build/languages';
import { inBrowser } from '../bench/in-browser';
import { pumpFrames } from '../e2e/support/game';
import { serveBuild } from '../e2e/support/serve';
import { PAGES } from './studio/pages';
import { SCENES } from './studio/scenes';

const DEVICES = {
  desktop: { width: 1280, height: 720, resolution: 1, touch: false },
  phone: { width: 844, height: 390, resolution: 1.5, touch: true },
  upright: { width: 390, height: 844, resolution: 1.5, touch: true },
};

/** The manual's pictures, and the name that it gives each. */
const MANUAL = {
  'parkland-desktop': 'race',
  'desert-phone': 'phone',
  'rain-desktop': 'rain',
  'split-desktop': 'split',
  'editor-desktop': 'editor',
  'coach-desktop': 'coach',
  'garage-desktop': 'garage',
};

const { values, positionals } = parseArgs({
  options: { manual: { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = new RegExp(positionals[0] ?? '');
const quality = values.manual ? 72 : 93;

/** Null for a picture that is not wanted. */
function fileFor(name) {
  if (!wanted.test(`${name}.jpg`)) return null;
  if (!values.manual) return `screenshots/${name}.jpg`;
  return name in MANUAL ? `docs/images/${MANUAL[name]}.jpg` : null;
}

async function buildStudio() {
  const outDir = path.resolve('screenshots/studio');
  await build({
    configFile: false,
    root: path.join(import.meta.dirname, 'studio'),
    base: './',
    logLevel: 'error',
    plugins: [earlyText(), languages()],
    build: { outDir, emptyOutDir: true, minify: false },
  });
  return outDir;
}

async function shootScene(page, name, device) {
  await page.addInitScript({ path: path.join(import.meta.dirname, '../e2e/support/frames.js') });
  await page.goto(`${studio.url}?resolution=${device.resolution}`);
  const url = await page.evaluate((args) => window.shoot(...args), [name, device, quality / 100]);
  return Buffer.from(url.split(',')[1], 'base64');
}

async function shootPage(page, name, { resolution }) {
  await PAGES[name](page, `resolution=${resolution}`);
  await pumpFrames(page, 1, { fps: 20, paint: true });
  return page.screenshot({ type: 'jpeg', quality, animations: 'disabled' });
}

const shots = Object.entries(DEVICES).flatMap(([deviceName, device]) =>
  [...Object.keys(SCENES), ...Object.keys(PAGES)]
    .map((name) => ({ name, device, file: fileFor(`${name}-${deviceName}`) }))
    .filter(({ file }) => file),
);

const studio = await serveBuild(await buildStudio());
try {
  await inBrowser(async ({ newPage }) => {
    for (const { name, device, file } of shots) {
      const page = await newPage();
      await page.setViewportSize({ width: device.width, height: device.height });
      const picture = await (name in PAGES ? shootPage : shootScene)(page, name, device);
      await page.close();
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, picture);
      console.log(file);
    }
  });
} finally {
  studio.close();
}
