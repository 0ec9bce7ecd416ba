import AxeBuilder from '@axe-core/playwright';
import { NEUTRAL } from '../../components/command';
import { button, settled } from './support/driver';
import { openGame, pump, pumpUntil, snapshot, waitUntil } from './support/game';
import { A, MENU, RT, Y } from './support/gamepad';
import { hold } from './support/keys';
import { driveSeats } from './support/pilot';
import { press, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

const RACE = 'circuit=proving-ground&laps=1';
const KEYS = [
  { left: 'KeyA', right: 'KeyD', gas: 'KeyW', brake: 'KeyS' },
  { left: 'ArrowLeft', right: 'ArrowRight', gas: 'ArrowUp', brake: 'ArrowDown' },
];

const byKeys = (page) => (decisions) =>
  hold(
    page,
    ...decisions
      .flatMap((it, seat) =>
        it
          ? [it.steer < -0.25 && 'left', it.steer > 0.25 && 'right', it.pedal].map(
              (name) => KEYS[seat][name],
            )
          : [],
      )
      .filter(Boolean),
  );

const commands = async (page) => (await settled(page)).seats.map(({ command }) => command);
const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
const untilPage = (page) =>
  waitUntil(page, () => (window.pumpFrames(5, 10), document.querySelector('.party')));

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Runs in the page: five standard gamepads, of which the last is not plugged in. */
function fakeGamepads() {
  window.pads = [0, 1, 2, 3, 4].map((index) => ({
    id: 'Xbox Wireless Controller',
    index,
    connected: index < 4,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
  }));
  window.readings = 0;
  navigator.getGamepads = () => (window.readings++, window.pads);
}

const tap = (page, pad, index) =>
  page.evaluate(
    async ([pad, index]) => {
      for (const value of [1, 0]) {
        window.pads[pad].buttons[index].value = value;
        for (const before = window.readings; window.readings === before;) {
          if (document.querySelector('.page')) await new Promise((done) => setTimeout(done, 5));
          else window.pumpFrames(1);
        }
      }
    },
    [pad, index],
  );

const plug = (page, pad, connected) =>
  page.evaluate(
    ([pad, connected]) => {
      window.pads[pad].connected = connected;
      dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
    },
    [pad, connected],
  );

test('two people finish a race by keys, and their points carry over to the next', async ({
  page,
}) => {
  await openGame(page, `${RACE}&players=2&cars=4&difficulty=easy`);
  await pumpUntil(page, 'racing');
  await hold(page, 'KeyW', 'KeyE', 'ArrowDown', 'ArrowLeft');
  expect(await commands(page)).toEqual([
    { ...NEUTRAL, throttle: 1, nitro: true },
    { ...NEUTRAL, brake: 1, steer: -1 },
  ]);
  const { seats } = await snapshot(page);
  expect(seats.map(({ car }) => car)).toEqual([0, 1]);
  expect(seats[0].hudText.join()).toMatch(/3,RD.*Player 1.*WASD to drive/s);
  expect(seats[1].hudText.join()).toMatch(/4,TH.*Player 2.*Arrows to drive/s);

  const cars = await driveSeats(page, 'proving-ground', byKeys(page), 70);
  expect(cars).toMatchObject([{ finished: true }, { finished: true }]);
  await hold(page);
  await untilPage(page);
  await expect(rowsOf(page, 'Points table').locator('b')).toHaveText(['10', '8', '6', '5']);
  await expectAccessible(page);
  expect((await stored(page, 'profile'))?.records ?? {}).toEqual({});

  await startWith(page, /Next race/);
  expect((await snapshot(page)).circuit).toBe('mirage-bowl');
  await page.keyboard.press('KeyP');
  await press(page, 'Quit race');
  await expect(page.getByText('Race 2 of 3')).toBeVisible();
});

test('time is called on somebody who does not finish', async ({ page }) => {
  await openGame(page, `${RACE}&players=2&cars=2&resolution=0.25`);
  await pumpUntil(page, 'racing');
  const [first, second] = await driveSeats(
    page,
    'proving-ground',
    ([it]) => byKeys(page)([it]),
    100,
  );
  expect([first.finished, second.finished]).toEqual([true, false]);
  const { raceSeconds } = await snapshot(page);
  expect(raceSeconds - first.timeSeconds).toBeCloseTo(30, 0);
  await expect(rowsOf(page, 'Classification').last()).toContainText('Not finished');
});

test('four people join by gamepad, lose one, take it up again and finish', async ({ page }) => {
  await page.addInitScript(fakeGamepads);
  await openGame(page, 'resolution=0.25');
  await press(page, 'Friends', 'Play: Split screen');
  await expect(button(page, 'Start')).toHaveAttribute('aria-disabled', 'true');
  for (const pad of [0, 1, 2, 3]) await tap(page, pad, A);
  await page.getByLabel('Name of player 2').fill('<b>Zoë</b>');
  await page.keyboard.press('Tab');
  const card = page.getByRole('region', { name: '<b>Zoë</b>' });
  await press(card, 'Next car', 'Paint: Sky', 'Auto brake');
  await expect(card).toContainText('Flick RS');
  await press(page, 'Fewer laps', 'Fewer races', 'Fewer races');
  await expectAccessible(page);
  await startWith(page, 'Start');
  await pumpUntil(page, 'racing');
  expect((await settled(page)).seats[1].hudText).toContain('<b>Zoë</b>');

  await page.evaluate((RT) => (window.pads[0].buttons[RT].value = 1), RT);
  expect((await commands(page)).map(({ throttle }) => throttle)).toEqual([1, 0, 0, 0]);
  await tap(page, 3, MENU);
  expect((await settled(page)).phase).toBe('paused');
  await tap(page, 2, A);
  await pumpUntil(page, 'racing');

  await plug(page, 1, false);
  expect((await settled(page)).phase).toBe('paused');
  await expect(page.getByText('<b>Zoë</b> has lost their gamepad')).toBeVisible();
  await plug(page, 4, true);
  for (let i = 0; i < 2; i++) await tap(page, 4, A);
  await pumpUntil(page, 'racing');
  await page.evaluate((RT) => (window.pads[0].buttons[RT].value = 0), RT);
  await tap(page, 4, Y);
  expect((await settled(page)).cars.slice(0, 4).map((car) => car.recoveries)).toEqual([0, 1, 0, 0]);

  const work = (decisions) =>
    page.evaluate((decisions) => {
      decisions.forEach((it, seat) => {
        const { axes, buttons } = window.pads[[0, 4, 2, 3][seat]];
        axes[0] = it ? Math.sign(it.steer) * Math.sqrt(Math.abs(it.steer)) : 0;
        buttons[7].value = Number(it?.pedal === 'gas');
        buttons[6].value = Number(it?.pedal === 'brake');
      });
    }, decisions);
  const cars = await driveSeats(page, 'proving-ground', work, 90);
  expect(cars.map(({ finished }) => finished)).toEqual([true, true, true, true]);
  await untilPage(page);
  await expect(page.getByText(/wins the series/)).toBeVisible();
  await expect(rowsOf(page, 'Points table').filter({ hasText: '<b>Zoë</b>' })).toHaveCount(1);
});

test('racing alone loads none of this, and has one seat', async ({ page }) => {
  const scripts = [];
  page.on('response', (it) => it.url().endsWith('.js') && scripts.push(it.text()));
  await openGame(page, RACE);
  const { seats, hudText } = await settled(page);
  expect(seats).toEqual([{ car: 0, command: NEUTRAL, hudText }]);
  expect((await Promise.all(scripts)).join()).not.toMatch(/Numpad8|handover/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('players take turns against the earlier ghosts, and the best lap wins', async ({ page }) => {
    await openGame(page, 'autopilot&resolution=0.25');
    for (const name of ['Friends', 'Play: Pass the phone', 'Add a player', 'Fewer rounds']) {
      await button(page, name).tap();
    }
    await page.getByLabel('Name of player 1').fill('Ana');
    await expectAccessible(page);
    await press(page, 'Start');
    await expect(page.getByText('Pass to Ana')).toBeVisible();

    const lap = async () => {
      await startWith(page, 'Drive');
      await pump(page, 14, { fps: 5 });
      const { hudText } = await snapshot(page);
      await untilPage(page);
      return hudText.join(' ');
    };
    expect(await lap()).not.toContain('GHOST');
    await expect(page.getByText('Pass to Player 2')).toBeVisible();
    expect(await lap()).toMatch(/GHOST.*To beat: Ana, 0:/s);
    await press(page, 'Skip turn');

    // The second round begins with the slowest.
    await expect(page.getByText('Pass to Player 3')).toBeVisible();
    await press(page, 'Back', 'Continue', 'Skip turn', 'Skip turn', 'Skip turn');
    await expect(rowsOf(page, 'Times')).toHaveText([/^1.*0:\d\d/, /^[12].*0:\d\d/, /^–Player 3/]);
    await expect(page.getByRole('heading', { name: /win/ })).toBeVisible();
    await expectAccessible(page);
    expect((await stored(page, 'profile'))?.records ?? {}).toEqual({});
  });
});
