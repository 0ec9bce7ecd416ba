import { button } from './support/driver';
import { fingersOn, on } from './support/fingers';
import { openGame, pump, pumpUntil, snapshot } from './support/game';
import { B, fakeGamepad, hold as holdButton, plug } from './support/gamepad';
import { hold, keysFor } from './support/keys';
import { driveUntil } from './support/pilot';
import { press, startWith, stored } from './support/saves';
import { expect, test } from './support/test';

async function practise(page) {
  await openGame(page);
  await press(page, 'Quick race', 'Practice');
  await startWith(page, 'Start');
  await pumpUntil(page, 'racing');
}

/** Race seconds that one second of holding a control undoes. */
async function undone(page, down, up) {
  const before = (await snapshot(page)).raceSeconds;
  await down();
  await pump(page, 1);
  const { raceSeconds, hudText } = await snapshot(page);
  expect(hudText).toContain('REWIND');
  await up();
  await pump(page, 0.1);
  expect((await snapshot(page)).raceSeconds).toBeGreaterThan(raceSeconds);
  return before - raceSeconds;
}

test('a key rewinds Practice, and only the next whole lap sets a record', async ({ page }) => {
  await practise(page);
  const driveOn = (done) =>
    driveUntil(
      page,
      'proving-ground',
      (it) => hold(page, ...keysFor(it)),
      60,
      ({ car }) => done(car),
    );
  await driveOn(({ gates }) => gates === 2);
  const rewind = [() => hold(page, 'q'), () => hold(page)];
  expect(await undone(page, ...rewind)).toBeGreaterThan(1);
  expect((await snapshot(page)).hudText).toContain('REWOUND: NO RECORD THIS LAP');

  await driveOn(({ lapSeconds }) => lapSeconds.length === 1);
  expect((await stored(page, 'profile'))?.records ?? {}).toEqual({});
  const { lapSeconds } = await driveOn(({ lapSeconds }) => lapSeconds.length === 2);
  await expect
    .poll(async () => JSON.stringify((await stored(page, 'profile'))?.records))
    .toContain(String(lapSeconds[1]));
});

test("a gamepad's button rewinds Practice, and nothing rewinds a race", async ({ page }) => {
  await page.addInitScript(fakeGamepad);
  await practise(page);
  await plug(page, true);
  await pump(page, 4);
  const rewind = [() => holdButton(page, B, 1), () => holdButton(page, B, 0)];
  expect(await undone(page, ...rewind)).toBeGreaterThan(1);

  await openGame(page, 'circuit=proving-ground&cars=1');
  await pump(page, 5);
  await page.keyboard.down('q');
  await pump(page, 1);
  expect((await snapshot(page)).raceSeconds).toBeCloseTo(3, 1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('a pad rewinds Practice, in the place of the one that restarts', async ({ page }) => {
    await practise(page);
    await pump(page, 4);
    const { put, lift } = await fingersOn(page);
    const { pads } = await snapshot(page);
    expect(pads.restart).toBeUndefined();
    const rewind = [() => put(1, on(pads.rewind)), () => lift(1)];
    expect(await undone(page, ...rewind)).toBeGreaterThan(1);
  });
});

test('the debug panel steps back and scrubs, and comes to the same race again', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=4&debug');
  await page.keyboard.down('ArrowUp');
  await pump(page, 9);
  const tickAfter = async (act) => {
    await act();
    await pump(page, 0.2);
    return Math.round((await snapshot(page)).raceSeconds * 120);
  };
  const last = await tickAfter(() => button(page, 'Pause').click());
  const { hash } = await snapshot(page);
  const scrub = (tick) => () => page.getByRole('slider', { name: 'Race tick' }).fill(String(tick));
  expect(await tickAfter(() => button(page, 'Back').click())).toBe(last - 1);
  expect(await tickAfter(scrub(100))).toBe(100);
  await tickAfter(scrub(last));
  expect((await snapshot(page)).hash).toBe(hash);
});
