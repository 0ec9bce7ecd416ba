import { readFileSync } from 'node:fs';
import { joinBytes, pack, unpack } from '../../src/formats/parcel';
import { button } from './support/driver';
import { openGame, pump, pumpFrames, pumpUntil, snapshot, waitUntil } from './support/game';
import { raceByKeys } from './support/saves';
import { download, sim, upload } from './support/sim';
import { expect, test } from './support/test';

/** A whole, undamaged replay of a race that ends otherwise than it does here. */
function withAnotherEnd(replay) {
  const start = replay.indexOf('\n') + 1;
  const parcel = unpack('It', replay.subarray(start), Infinity);
  parcel.head.end.hash = '00000000';
  return joinBytes([replay.subarray(0, start), pack(parcel)]);
}

/** A seek takes as many frames as the machine needs. */
async function seek(page, seconds) {
  await page.getByRole('slider', { name: 'Race time' }).fill(String(seconds));
  await waitUntil(page, () => {
    window.pumpFrames(1);
    return document.querySelector('.replay-bar').ariaBusy === 'false';
  });
}

test('a keyboard race with a pause and a recovery replays to its hash, here and in Node', async ({
  page,
}) => {
  await openGame(page, 'circuit=proving-ground&cars=3&laps=1');
  await page.keyboard.down('ArrowUp');
  await pump(page, 4.5);
  await page.keyboard.press('Escape');
  await page.keyboard.up('ArrowUp');
  await button(page, 'Resume').click();
  await pumpUntil(page, 'racing');
  await page.keyboard.press('r');
  await raceByKeys(page);
  const { hash, cars, raceSeconds } = await snapshot(page);
  expect(cars[0].recoveries).toBe(1);

  await button(page, 'Watch replay').click();
  const file = await download(page, 'Save replay');
  expect(sim(file)).toMatchObject({ hash, cars });

  await button(page, 'Faster').click();
  await pumpFrames(page, 1);
  await pump(page, 2.5);
  expect((await snapshot(page)).raceSeconds).toBeCloseTo(2, 0);
  await button(page, 'Pause').click();
  await seek(page, Math.ceil(raceSeconds));
  expect((await snapshot(page)).hash).toBe(hash);
  await seek(page, 10);
  await pump(page, 1);
  const atTen = await snapshot(page);
  expect(atTen.raceSeconds).toBe(10);
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('group', { name: 'Car' })).toHaveText(
    atTen.cars.find(({ place }) => place === 2).name,
  );

  await button(page, 'Close replay').click();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
  expect((await snapshot(page)).hash).toBe(hash);
});

test("sim's replay plays in the game, and a bad one is refused before anything is shown", async ({
  page,
}, info) => {
  const file = info.outputPath('rivals.replay');
  const { hash } = sim('--circuit', 'willow-park', '--cars', '2', '--laps', '1', '--record', file);
  const good = readFileSync(file);
  await openGame(page);
  await page.getByRole('button', { name: /Profile/ }).click();
  for (const [content, message] of [
    [good.subarray(0, -9), 'The replay is cut off'],
    [withAnotherEnd(good), 'recorded with different physics'],
  ]) {
    await upload(page, 'Open replay', content);
    await expect(page.getByText(message)).toBeVisible();
    expect(await snapshot(page)).toMatchObject({ phase: 'menu', circuit: 'proving-ground' });
  }
  await upload(page, 'Open replay', good);
  await seek(page, await page.getByRole('slider', { name: 'Race time' }).getAttribute('max'));
  expect((await snapshot(page)).hash).toBe(hash);
});
