import { CAREER as PROFILE } from '../support/released';
import { button } from './support/driver';
import { openGame, pump, pumpToResults, reload, snapshot, waitUntil } from './support/game';
import { startWith, stored } from './support/saves';
import { expect, test } from './support/test';

const PAGES = [
  'Quick race',
  'Career',
  'Season',
  'Daily race',
  'Achievements',
  'Garage',
  'Settings',
  'Profile',
];
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

const shown = (page, name) => expect(page.getByRole('main', { name })).toBeVisible();
const focused = (page) => page.locator(':focus');

/** Names the controls that no scrolling brings wholly on screen, and the lists cut off sideways. */
function outOfReach() {
  const scrolls = (it) => /auto/.test(getComputedStyle(it).overflow);
  const inList = (it) =>
    it.parentElement && (scrolls(it.parentElement) || inList(it.parentElement));
  const outside = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    ...all('.menus :is(button, .scroller, h1)').filter(
      (it) => !inList(it) && outside(it.getBoundingClientRect()),
    ),
    ...all('.menus :is(.scroller, .card)').filter((it) => it.scrollWidth > it.clientWidth + 1),
  ].map((it) => it.outerHTML.slice(0, 80));
}

test('every page fits a desktop and a phone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, 'autopilot&resolution=0.25');
  await stored(page, 'profile', { ...PROFILE, quick: { laps: 1, rivals: 3 } });
  await reload(page);

  async function tour(check) {
    await check('Main menu');
    for (const name of PAGES) {
      await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
      await check(name);
      for (const inner of name === 'Career' ? ['Championships', 'Challenges'] : []) {
        await button(page, inner).click();
        await check(inner);
        if (inner === 'Championships') {
          await page.getByRole('button', { name: /Masters Cup/ }).click();
          await check(inner);
        }
        await page.keyboard.press('Escape');
      }
      await page.keyboard.press('Escape');
    }
    await button(page, 'Quick race').click();
    await startWith(page, 'Start');
    await page.keyboard.press('Escape');
    await check('Paused');
    await button(page, 'Resume').click();
    await pumpToResults(page);
    await check('Results');
    for (let i = 0; i < 2; i++) await page.keyboard.press('Escape');
  }

  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await tour(async (name) => {
      await shown(page, name);
      expect.soft(await page.evaluate(outOfReach), `${name} at ${screen.width}`).toEqual([]);
    });
  }
});

test('keys alone work the menus, and Escape closes a dialog before it leaves a page', async ({
  page,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await openGame(page);
  await expect(focused(page)).toContainText('Race now');
  await press('ArrowRight ArrowRight');
  await expect(focused(page)).toHaveAccessibleName('Profile');
  expect(await focused(page).evaluate((it) => getComputedStyle(it, '::before').outlineStyle)).toBe(
    'solid',
  );

  await press('Enter');
  await shown(page, 'Profile');
  await press('ArrowRight ArrowRight Enter');
  await expect(page.getByRole('dialog', { name: /Reset/ })).toBeVisible();
  await expect(focused(page)).toHaveText('Cancel');
  await press('Escape');
  await expect(focused(page)).toHaveText('Reset');
  await press('Escape');
  await expect(focused(page)).toHaveAccessibleName('Profile');

  await press('ArrowRight Enter');
  await shown(page, 'Settings');
  await press('ArrowLeft ArrowLeft');
  await expect.poll(async () => (await stored(page, 'profile'))?.settings.musicVolume).toBe(0.5);
});

test('a key still held from driving does not work the page that opens under it', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=1');
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.down(key);
  await page.keyboard.press('KeyP');
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.down(key);
  await page.keyboard.up('Space');
  await expect(focused(page)).toHaveText('Resume');
});

test.describe('on a phone', () => {
  test.use({ viewport: SCREENS[1], hasTouch: true, isMobile: true });

  test("one tap reaches the lights of an easy race, and the phone's Back goes back", async ({
    page,
  }) => {
    const back = () => page.evaluate(() => history.back());
    await openGame(page);
    await button(page, 'Career').tap();
    await expect(page.getByRole('article')).toContainText('7 easy rivals');
    await page.getByRole('button', { name: /^Garage/ }).tap();
    for (const name of ['Career', 'Main menu']) {
      await back();
      await shown(page, name);
    }

    await page.getByRole('button', { name: /Race now/ }).tap();
    await waitUntil(page, () => window.lateApex.snapshot().phase === 'countdown');
    await pump(page, 0.2);
    expect((await snapshot(page)).hudText.join(' ')).toMatch(/steer/i);
    await back();
    await shown(page, 'Paused');
    await button(page, 'Settings').tap();
    await back();
    await shown(page, 'Paused');
    await button(page, 'Quit race').tap();

    await back();
    await expect(page).toHaveURL('about:blank');
  });
});
