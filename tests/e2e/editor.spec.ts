import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { button } from './support/driver';
import { drafts, kidney, knotsOf, rested, selectedPoint, topPoint } from './support/editor';
import { openGame, pump, pumpToResults, snapshot, waitUntil } from './support/game';
import * as pad from './support/gamepad';
import { stored } from './support/saves';
import { download } from './support/sim';
import { expect, test } from './support/test';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function fingerOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  /** Each step lists where every finger is. */
  const touch = async ([first, ...steps]) => {
    const fingers = (places) => places.map((place, id) => ({ id, ...place }));
    await send('touchStart', fingers(first));
    for (const step of steps) await send('touchMove', fingers(step));
    await send('touchEnd', []);
  };
  return {
    touch,
    drag: (places) => touch(places.map((place) => [place])),
    at: ({ x, y }) => page.touchscreen.tap(x, y),
    press: (name) => button(page, name).tap(),
  };
}

const mouseOn = (page) => ({
  async drag([first, ...places]) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of places) await page.mouse.move(x, y);
    await page.mouse.up();
  },
  at: ({ x, y }) => page.mouse.click(x, y),
  press: (name) => button(page, name).click(),
});

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const phaseIs = (page, phase) =>
  waitUntil(page, (it) => window.lateApex.snapshot().phase === it, phase);
const tiles = (page) => page.getByRole('group', { name: 'Circuits' }).locator('.tile:not(.fresh)');
const shelved = async (page, id) => (await stored(page, `shelf/circuit/${id}`)) !== undefined;

async function openEditor(page, query = '') {
  await openGame(page, `editor${query}`);
  await expect(page.getByRole('application')).toBeFocused();
}

for (const [hand, device, handOn, centre] of [
  ['touch', PHONE, fingerOn, { x: 195, y: 370 }],
  ['a mouse', {}, mouseOn, { x: 320, y: 310 }],
]) {
  test.describe(`by ${hand} alone`, () => {
    test.use(device);

    test('a loop is drawn, changed, driven, saved and shared, and a friend races it', async ({
      page,
      browser,
      baseURL,
    }) => {
      await openGame(page);
      const { drag, at, press } = await handOn(page);
      await press('Editor');
      await expect(page.getByText('Draw a loop')).toBeVisible();
      await drag(kidney(centre, 115));
      await rested(page);
      const drawn = await knotsOf(page);
      expect(drawn.length).toBeGreaterThan(5);
      expect(drawn.length).toBeLessThan(25);

      const from = await topPoint(page);
      await drag([0, 10, 20].map((down) => ({ x: from.x, y: from.y + down })));
      expect((await selectedPoint(page)).y - from.y).toBeGreaterThan(17);
      await expect.poll(() => knotsOf(page)).not.toEqual(drawn);
      await press('Undo');
      await expect.poll(() => knotsOf(page)).toEqual(drawn);

      await press('Test drive');
      await phaseIs(page, 'countdown');
      await pump(page, 0.2);
      const { pads, hudText, circuit } = await snapshot(page);
      expect(hudText).toContain('TEST DRIVE');
      const pause = pads.pause ?? { x: page.viewportSize().width - 40, y: 10 };
      await at({ x: pause.x + 15, y: pause.y + 15 });
      await press('Save');
      await expect.poll(() => shelved(page, circuit)).toBe(true);
      await press('Share');
      await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
      const link = await page.getByLabel('Circuit link').inputValue();
      expect(link.length).toBeLessThan(2000);

      const context = await browser.newContext({ ...device, baseURL, serviceWorkers: 'block' });
      const friend = await context.newPage();
      await openGame(friend, `autopilot${new URL(link).hash}`);
      await expect(friend.getByRole('heading', { name: 'My circuit' })).toBeVisible();
      const theirs = await handOn(friend);
      await theirs.press('Race');
      await phaseIs(friend, 'countdown');
      await pumpToResults(friend);
      const report = await snapshot(friend);
      expect(report.circuit).toBe(circuit);
      expect(report.cars.map(({ finished }) => finished)).toEqual(Array(8).fill(true));
      expect(await shelved(friend, circuit)).toBe(false);
      await theirs.press('Back');
      await theirs.press('Keep');
      await expect.poll(() => shelved(friend, circuit)).toBe(true);
      await context.close();
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers move the view and not the road, and a fault is marked and mended', async ({
    page,
  }) => {
    await openEditor(page, '&circuit=proving-ground');
    const { touch, drag, at, press } = await fingerOn(page);
    const top = await topPoint(page);
    await at(top);
    const pinch = (gap) => [top, { x: top.x, y: top.y + gap }];
    await touch([100, 130, 160].map(pinch));
    expect(await drafts(page)).toEqual([]);
    expect((await topPoint(page)).x - top.x).toBeGreaterThan(150);
    await press('Show the whole circuit');

    const from = await selectedPoint(page);
    expect(Math.hypot(from.x - top.x, from.y - top.y)).toBeLessThan(8);
    await drag([0, 30, 110].map((down) => ({ x: from.x - down / 4, y: from.y + down })));
    await expect(page.getByRole('alert')).toContainText(/road|corner/);
    await expect(button(page, 'Test drive')).toBeDisabled();
    expect(await drafts(page)).toHaveLength(1);
    expect((await new AxeBuilder({ page }).include('#menus').analyze()).violations).toEqual([]);
    await press('Mend');
    await rested(page);
  });
});

test('keys alone edit points, and saving again replaces the circuit and leaves its record', async ({
  page,
}) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await openEditor(page, '&circuit=willow-park');
  const { points } = readJson(new URL('../../assets/circuits/willow-park.json', import.meta.url));
  await keys('n', 'n', 'n', 'Shift+ArrowRight', 'w', 'w', 'g', 'a');
  await expect.poll(() => knotsOf(page)).toHaveLength(points.length + 1);
  const [, , moved, added] = await knotsOf(page);
  expect(moved).toMatchObject({ y: points[2].y, width: points[2].width + 2, surface: 'dirt' });
  expect(moved.x).toBeGreaterThan(points[2].x + 3);
  expect(added.surface).toBe('dirt');
  await keys('Delete', 'Control+z', 'Control+z');
  await expect.poll(() => knotsOf(page)).toHaveLength(points.length);

  await button(page, 'Save').press('Enter');
  await expect(button(page, 'Race')).toBeVisible();
  await expect.poll(async () => (await drafts(page))[0].savedAs).toMatch(/^custom-/);
  const [first] = await drafts(page);
  const profile = await stored(page, 'profile');
  const records = { [first.savedAs.slice('custom-'.length)]: { name: 'Old', bestLapSeconds: 31 } };
  await stored(page, 'profile', { ...profile, records });

  await page.goto('./?inspect&resolution=0.5&editor');
  await expect(button(page, 'Willow Park: settings')).toBeVisible();
  await keys('r');
  await button(page, 'Save').press('Enter');
  await expect.poll(() => shelved(page, first.savedAs)).toBe(false);
  expect((await drafts(page)).map(({ id }) => id)).toEqual([first.id]);
  expect((await stored(page, 'profile')).records).toMatchObject(records);
  await keys('Escape');
  for (const name of ['Quick race', 'Mine']) await button(page, name).press('Enter');
  await expect(tiles(page)).toHaveText([/^Willow Park/]);
});

test('a gamepad alone moves, adds and deletes points, and goes for a test drive and back', async ({
  page,
}) => {
  const press = async (...names) => {
    for (const name of names) await pad.press(page, pad[name]);
  };
  await page.addInitScript(pad.fakeGamepad);
  await openEditor(page, '&circuit=willow-park');
  await pad.plug(page, true);
  const { points } = readJson(new URL('../../assets/circuits/willow-park.json', import.meta.url));
  await press('RB', 'RB', 'RB', 'RB', 'LB', 'RIGHT', 'X');
  await expect(page.locator('.editor-buttons')).toContainText('YDelete');
  await expect.poll(() => knotsOf(page)).toHaveLength(points.length + 1);
  const [, , moved] = await knotsOf(page);
  expect(moved.x).toBeGreaterThan(points[2].x + 1);
  expect(moved.y).toBe(points[2].y);
  await press('Y');
  await expect.poll(() => knotsOf(page)).toHaveLength(points.length);

  await press('A', 'RIGHT');
  await expect(button(page, 'Wider')).toBeFocused();
  await press('A');
  await expect.poll(async () => (await knotsOf(page))[3].width).toBe(points[3].width + 1);
  await press('VIEW');
  await expect.poll(async () => (await knotsOf(page))[3].width).toBe(points[3].width);

  await press('MENU');
  await phaseIs(page, 'countdown');
  await press('MENU');
  await expect(page.locator('.editor-board')).toBeFocused();
  await press('B', 'B');
  await expect(button(page, 'Editor')).toBeFocused();
});

test('Quick race offers any circuit reversed, random ones, and each as a link or a file', async ({
  page,
}) => {
  await openGame(page);
  for (const name of ['Quick race', 'Race reversed', 'Random']) await button(page, name).click();
  await expect(tiles(page).filter({ hasText: 'km' })).toHaveCount(12);
  await tiles(page).nth(2).click();
  await button(page, 'Share').click();
  const link = await page.getByLabel('Circuit link').inputValue();
  const [, id] = /#circuit=(random-\d+-reversed)$/.exec(link);
  const { name } = readJson(await download(page, 'Save file'));
  await expect(page.getByRole('heading', { name })).toBeAttached();
  expect(name).toMatch(/ Reversed$/);
  for (const name of ['Close', 'Start']) await button(page, name).click();
  await phaseIs(page, 'countdown');
  expect((await snapshot(page)).circuit).toBe(id);
});

test('a circuit that came with a challenge can be kept, and a cut-off link says so', async ({
  page,
}) => {
  const released = new URL('../fixtures/12c7966/challenge-imported.txt', import.meta.url);
  await openGame(page, `seed=1${new URL(readFileSync(released, 'utf8')).hash}`);
  await page.keyboard.press('Escape');
  await button(page, 'Keep circuit').click();
  const { circuit } = await snapshot(page);
  await expect.poll(() => shelved(page, circuit)).toBe(true);

  await page.evaluate(() => (location.hash = '#circuit=1.AAAFoM3xAAAA'));
  await expect(page.getByText('The circuit link is cut off')).toBeVisible();
});
