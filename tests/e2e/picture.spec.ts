import { button } from './support/driver';
import { openGame, pump, pumpToResults, snapshot, waitUntil } from './support/game';
import { startWith } from './support/saves';
import { sim } from './support/sim';
import { expect, test } from './support/test';

/** Paints one frame in which no time passes, and returns it as a square grid of colours. */
const picture = (page, side = 48) =>
  page.evaluate((side) => {
    window.pumpFrames(1, Infinity, true);
    const pen = new OffscreenCanvas(side, side).getContext('2d');
    pen.drawImage(document.querySelector('canvas'), 0, 0, side, side);
    const { data } = pen.getImageData(0, 0, side, side);
    return Array.from({ length: side * side }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
  }, side);

const shareOf = (pixels, matches) => pixels.filter(matches).length / pixels.length;
const isLike = (other) => (pixel, i) =>
  pixel.every((level, k) => Math.abs(level - other[i][k]) < 8);
const isGrass = ([red, green, blue]) => green > red + 20 && green > blue + 20;
const isAsphalt = ([red, , blue]) => red > 50 && red < 90 && blue > red && blue < red + 35;

test('a lost WebGL context pauses the race, and the picture comes back whole', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&autopilot');
  await pump(page, 6, { fps: 10 });
  const before = await picture(page);
  expect(shareOf(before, isGrass)).toBeGreaterThan(0.15);

  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => (window.context = 'lost'));
    canvas.addEventListener('webglcontextrestored', () => (window.context = 'restored'));
    window.loser.loseContext();
  });
  await waitUntil(page, () => window.context === 'lost');
  expect(shareOf(await picture(page), isGrass)).toBe(0);
  expect((await snapshot(page)).phase).toBe('paused');
  await expect(page.getByText('taken the picture away')).toBeVisible();

  await page.evaluate(() => window.loser.restoreContext());
  await waitUntil(page, () => window.context === 'restored');
  const after = await picture(page);
  expect(shareOf(after, isLike(before))).toBeGreaterThan(0.99);

  await expect(page.getByText('taken the picture away')).toHaveCount(0);

  // The land that comes into view later is drawn too.
  await button(page, 'Resume').click();
  await pump(page, 8, { fps: 10 });
  expect(shareOf(await picture(page), isAsphalt)).toBeGreaterThan(0.05);
});

test('a frame in which the HUD has not changed is drawn as the one before was', async ({
  page,
}) => {
  await openGame(page, 'circuit=midnight-flyover&autopilot');
  await pump(page, 6, { fps: 10 });
  const [changed, ...repeated] = await page.evaluate(() =>
    [10, Infinity, Infinity, Infinity].map((fps) => {
      window.pumpFrames(1, fps, true);
      return document.querySelector('canvas').toDataURL();
    }),
  );
  expect(changed.length).toBeGreaterThan(50_000);
  expect(repeated.map((it) => it === changed)).toEqual([true, true, true]);
});

test('nothing of one race stays on the HUD or the minimap of the next', async ({ page }) => {
  // So that nothing sways, and two pictures of one moment are alike.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function startTimeAttack() {
    for (const name of ['Quick race', /Willow Park/, 'Time Attack'])
      await button(page, name).click();
    await startWith(page, /^Start/);
    // The target comes in its own time.
    await waitUntil(page, () => {
      window.pumpFrames(1, Infinity);
      return window.lateApex.snapshot().hudText.some((text) => text.startsWith('Chase'));
    });
    return { pixels: await picture(page, 160), text: (await snapshot(page)).hudText };
  }
  await openGame(page, 'autopilot');
  const fresh = await startTimeAttack();

  await openGame(page, 'circuit=proving-ground&autopilot');
  await pump(page, 12, { fps: 5 });
  await page.keyboard.press('Escape');
  await button(page, 'Quit race').click();
  const second = await startTimeAttack();
  expect(second.text).toEqual(fresh.text);
  expect(shareOf(second.pixels, isLike(fresh.pixels))).toBeGreaterThan(0.999);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('rotating mid-race refits the picture and the pads, for when the race goes on', async ({
    page,
  }) => {
    await openGame(page, 'circuit=proving-ground&autopilot');
    await pump(page, 6, { fps: 10 });
    for (const size of [
      { width: 390, height: 844 },
      { width: 844, height: 390 },
    ]) {
      const before = await snapshot(page);
      await page.setViewportSize(size);
      await expect
        .poll(() => page.locator('canvas').first().boundingBox())
        .toEqual({ x: 0, y: 0, ...size });
      await page.getByRole('button', { name: 'Resume' }).tap();
      // The countdown takes the first 1.5 s.
      await pump(page, 2.5, { fps: 10 });

      const { phase, raceSeconds, pads } = await snapshot(page);
      expect(phase).toBe('racing');
      expect(raceSeconds).toBeCloseTo(before.raceSeconds + 1, 1);
      expect(Object.keys(pads)).toHaveLength(7);
      for (const { x, y, width, height } of Object.values(pads)) {
        expect(x + width).toBeLessThanOrEqual(size.width);
        expect(y + height).toBeLessThanOrEqual(size.height);
      }
      const pixels = await picture(page);
      for (const half of [pixels.slice(0, pixels.length / 2), pixels.slice(pixels.length / 2)]) {
        expect(shareOf(half, isGrass)).toBeGreaterThan(0.05);
        expect(shareOf(half, isAsphalt)).toBeGreaterThan(0.03);
      }
    }
  });
});

test('twelve cars, by night, in the rain and over bridges, take at most 20 draw calls and race as they do unseen', async ({
  page,
}) => {
  await openGame(page, 'circuit=midnight-flyover&cars=12&laps=1&weather=rain&autopilot');
  const { most, least } = await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const counts = [];
    for (const name of [
      'drawElements',
      'drawArrays',
      'drawElementsInstanced',
      'drawArraysInstanced',
    ]) {
      prototype[name] = () => counts[counts.length - 1]++;
    }
    while (window.lateApex.snapshot().cars[0].lapSeconds.length === 0) {
      counts.push(0);
      window.pumpFrames(1, 5);
    }
    return { most: Math.max(...counts), least: Math.min(...counts) };
  });
  expect(least).toBeGreaterThan(5);
  expect(most).toBeLessThanOrEqual(20);
  console.log(`Draw calls in a frame: ${least} to ${most}.`);

  await pumpToResults(page);
  const unseen = sim(
    '--circuit',
    'midnight-flyover',
    '--cars',
    '12',
    '--laps',
    '1',
    '--weather',
    'rain',
  );
  expect((await snapshot(page)).hash).toBe(unseen.hash);
});
