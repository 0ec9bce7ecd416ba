// Takes the pictures that the art is judged by, from the real game, into screenshots/.
// Usage: npm run screenshots [-- WORD...], where each word must be part of a picture's name.
// DIST names a build to use instead of making one.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { poseAt } from '../../systems/model/lap-position';
import { launchOptions } from '../e2e/support/browser';
import { openGame, pump, pumpFrames, snapshot } from '../e2e/support/game';
import { serveBuild } from '../e2e/support/serve';

const FOLDER = 'screenshots';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  phone: {
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
};

/** Lets the autopilot drive until it is abreast of a place on the lap. */
const driveTo = (where) => async (page, circuit) => {
  const target = poseAt(circuit, where(circuit));
  const reached = await page.evaluate(({ x, y, heading }) => {
    for (let frames = 0; frames < 3000; frames++) {
      const [car] = window.lateApex.snapshot().cars;
      const gap = Math.hypot(x - car.x, y - car.y);
      const ahead = (x - car.x) * Math.cos(heading) + (y - car.y) * Math.sin(heading);
      if (gap < 10 && ahead < 0 && Math.cos(car.heading - heading) > 0.5) return true;
      window.pumpFrames(1, gap < 60 ? 40 : 6);
    }
    return false;
  }, target);
  if (!reached) throw new Error(`The car never reached its place on ${circuit.id}.`);
};

const shareOfLap = (share) => driveTo((circuit) => share * circuit.lengthMetres);

/** Flat out with no steering until the first corner's barrier, then a moment more. */
async function crash(page) {
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ShiftLeft');
  for (let frames = 0; (await snapshot(page)).cars[0].damage < 0.05; frames += 2) {
    if (frames > 1800) throw new Error('The car never crashed.');
    await pumpFrames(page, 2, { fps: 30 });
  }
  await pumpFrames(page, 3);
}

/** A handbrake turn on the first straight, for its smoke and marks. */
async function slide(page) {
  await page.keyboard.down('ArrowUp');
  await pump(page, 6.5);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  await pump(page, 0.7, { fps: 60 });
}

const middle = (from, to) => (from + to) / 2;

const SCENES = {
  parkland: { circuit: 'abbey-esses', autopilot: true, stage: shareOfLap(0.25) },
  desert: { circuit: 'mirage-bowl', autopilot: true, stage: shareOfLap(0.3) },
  snow: { circuit: 'summit-stairs', autopilot: true, stage: shareOfLap(0.25) },
  night: { circuit: 'neon-quarter', autopilot: true, stage: shareOfLap(0.25) },
  grid: { circuit: 'willow-park', autopilot: true, stage: (page) => pump(page, 2.2, { fps: 5 }) },
  crash: { circuit: 'proving-ground', stage: crash },
  slide: { circuit: 'mirage-bowl', stage: slide },
  'bridge-over': {
    circuit: 'midnight-flyover',
    autopilot: true,
    stage: driveTo(({ bridges: [bridge] }) => middle(bridge.overFrom, bridge.overTo) - 12),
  },
  'bridge-under': {
    circuit: 'scorpion-pass',
    autopilot: true,
    stage: driveTo(({ bridges: [bridge] }) => middle(bridge.underFrom, bridge.underTo)),
  },
};

const words = process.argv.slice(2);
const dist = process.env.DIST ?? `${FOLDER}/build`;
mkdirSync(FOLDER, { recursive: true });
if (!process.env.DIST)
  await build({ logLevel: 'warn', build: { outDir: dist, emptyOutDir: true } });

const server = await serveBuild(dist);
const browser = await chromium.launch(launchOptions);
try {
  for (const [device, options] of Object.entries(DEVICES)) {
    for (const [scene, { circuit, autopilot, stage }] of Object.entries(SCENES)) {
      const name = `${scene}-${device}`;
      if (!words.every((word) => name.includes(word))) continue;
      const page = await browser.newPage({ ...options, serviceWorkers: 'block' });
      const query = `circuit=${circuit}&cars=12&resolution=${options.deviceScaleFactor}`;
      await openGame(page, autopilot ? `${query}&autopilot` : query, { base: server.url });
      await stage(page, compileBuiltIn(circuit));
      // A key press puts the pads away, and a touch brings them back.
      if (options.hasTouch) await page.touchscreen.tap(422, 150);
      await pumpFrames(page, 2, { paint: true });
      await page.screenshot({ path: `${FOLDER}/${name}.png`, timeout: 120_000 });
      await page.close();
      console.log(`${FOLDER}/${name}.png`);
    }
  }
} finally {
  await browser.close();
  server.close();
}
