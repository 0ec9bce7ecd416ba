import { CAREER } from '../support/released';
import { button, settled } from './support/driver';
import { openGame, reload } from './support/game';
import { press, raceByKeys, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

const named = (page, name) => page.getByRole('button', { name });
const whole = { ratio: 0.98 };

async function openWith(page, changes) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, 'resolution=0.25');
  await stored(page, 'profile', { ...CAREER, ...changes });
  await reload(page);
}

test('a page keeps what was picked through a visit to the garage', async ({ page }) => {
  await openWith(page, { series: {} });
  const visitGarage = async () => {
    await named(page, /^Garage/).click();
    await press(page, 'Back');
  };
  await press(page, 'Career', 'Championships');
  for (const name of [/National Series/, /Hard/]) await named(page, name).click();
  await visitGarage();
  for (const name of [/National Series/, /Hard/]) {
    await expect(named(page, name)).toHaveAttribute('aria-pressed', 'true');
  }

  await press(page, 'Back');
  await named(page, /^Metronome/).click();
  await visitGarage();
  await expect(page.getByRole('article', { name: 'Metronome' })).toContainText('standing start');
});

test('an event shows the car that it is raced in, and its targets have units', async ({ page }) => {
  await openWith(page, { selectedCar: 'starter' });
  await press(page, 'Career');
  const car = page.locator('.car-link');
  await named(page, /^No Tow Truck/).click();
  await expect(page.locator('.thresholds li')).toHaveText([/0 recoveries/, /1 recovery/, /2 rec/]);
  const selected = await car.textContent();
  await named(page, /^Flick of the Wrist/).click();
  await expect(car).not.toHaveText(selected);
  await expect(page.getByRole('article')).toContainText(`In the ${await car.textContent()}.`);
});

test("the rewards, the player's row and every column stay in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openGame(page, 'circuit=proving-ground&cars=20&laps=1&difficulty=ace&resolution=0.25');
  await raceByKeys(page, 90);
  await expect(page.locator('.rewards')).toBeInViewport(whole);
  await expect(page.locator('tr.player')).toBeInViewport(whole);

  await page.keyboard.press('Backquote');
  for (const width of [1280, 1000, 860]) {
    await page.setViewportSize({ width, height: 720 });
    const panel = await page.locator('.debug-panel').boundingBox();
    const column = await page.locator('.standings thead th').last().boundingBox();
    const card = await page.locator('.card:has(.standings)').boundingBox();
    expect(column.x + column.width).toBeLessThan(Math.min(panel.x, card.x + card.width));
  }
});

test('a Grand Prix that is lost says so, under tables with titles', async ({ page }) => {
  const last = [1, 2, 3, 4, 5, 6, 7, 0];
  const run = { seed: 5, difficulty: 'easy', rounds: [last, last, last] };
  await openWith(page, { series: { club: { run, trophies: {} } } });
  await startWith(page, /Race now/);
  await raceByKeys(page, 240, 'neon-quarter');
  await expect(page.locator('.verdict')).toContainText(/finished the Club Series in \dth place/);
  await expect(page.locator('caption')).toHaveText(['Standings after round 4 of 4', 'This round']);
});

test('a car that races alone is given no place', async ({ page }) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  const { hudText } = await settled(page);
  expect(hudText).toContain('LAP 1/3');
  expect(hudText).not.toContain('ST');
});

test('the expanded HUD is offered only where it can show', async ({ page }) => {
  await openGame(page);
  await press(page, 'Settings');
  const field = page.getByRole('group', { name: 'Expanded HUD' });
  await button(field, 'On').click();
  await page.setViewportSize({ width: 800, height: 600 });
  await expect(field).toContainText('Needs a larger window');
  await expect(button(field, 'On')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the main menu stays above the debug panel', async ({ page }) => {
    await openGame(page, 'debug');
    const hero = await named(page, /Race now/).boundingBox();
    expect(hero.y + hero.height).toBeLessThan((await page.locator('.debug-panel').boundingBox()).y);
    await button(page, 'Settings').tap();
  });

  test('a purchase leaves the bars on what was bought', async ({ page }) => {
    await openWith(page, { credits: 9000, cars: {}, selectedCar: 'starter' });
    for (const name of ['Garage', /Upgrade engine/i, 'Confirm']) await named(page, name).tap();
    await expect(page.locator('.pips .lit')).toHaveCount(1);
    await expect(page.locator('.bars small')).toHaveText(['', '', '']);
  });

  test("Quick race's options all show on a short screen, and its circuits open from a button", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openWith(page, {});
    await press(page, 'Quick race', 'Change');
    await page.getByRole('button', { name: /Willow Park/ }).tap();
    await press(page, 'Done');
    await expect(page.locator('.poster h2')).toHaveText('Willow Park');
    const hidden = await page
      .locator('.options')
      .evaluate((it) => it.scrollHeight - it.clientHeight);
    expect(hidden).toBe(0);
  });

  test('every button is a finger wide and high', async ({ page }) => {
    await openWith(page, {});
    const small = () =>
      page
        .locator('.menus button:visible')
        .evaluateAll((all) =>
          all
            .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map((it) => it.ariaLabel ?? it.textContent),
        );
    for (const size of [page.viewportSize(), { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      expect.soft(await small()).toEqual([]);
      for (const name of ['Quick race', 'Career', 'Season', 'Garage', 'Settings']) {
        await press(page, name);
        expect.soft(await small(), name).toEqual([]);
        await page.keyboard.press('Escape');
      }
    }
  });
});
