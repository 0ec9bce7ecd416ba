import AxeBuilder from '@axe-core/playwright';
import { startServer } from '../support/rooms/server';
import { launchOptions } from './support/browser';
import { openGame, ready, snapshot, waitUntil } from './support/game';
import { expect, test } from './support/test';

/** To the phone the server has this name, so that its page is as insecure as one on a home network. */
const LAN = 'living-room.test';
const args = [...launchOptions.args, `--host-resolver-rules=MAP ${LAN} 127.0.0.1`];
test.use({ launchOptions: { ...launchOptions, args } });

const PHONE = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };

/** Frames in real time, but with no pixels filled, which for three pages is more than a machine has. */
function keepPumping() {
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    window.pumpFrames(1, 1000 / (now - last));
    last = now;
  }, 50);
}

const press = (page, name) =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');
const inPhase = (page, phase) =>
  waitUntil(page, (phase) => window.lateApex?.snapshot().phase === phase, phase);
const roomOf = async (page) => {
  await waitUntil(page, () => window.lateApex?.snapshot().room);
  return (await snapshot(page)).room;
};

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('#menus').analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test('three browsers join a room from npm start, race, see one result and race again', async ({
  browser,
  pageErrors,
}) => {
  test.slow();
  const server = await startServer([], 'src/cli/start.ts');
  const contexts = [];
  async function visit(query, device = {}) {
    const context = await browser.newContext({ serviceWorkers: 'block', ...device });
    contexts.push(context);
    context.on('weberror', (error) => pageErrors.push(error.error().stack));
    await context.addInitScript(() => delete window.AudioContext);
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await openGame(page, query, {
      base: device === PHONE ? server.url.replace('127.0.0.1', LAN) : server.url,
    });
    await page.evaluate(keepPumping);
    return page;
  }
  try {
    const host = await visit(
      'room=new&circuit=proving-ground-reversed&laps=1&cars=4&weather=rain&autopilot',
    );
    const { code } = await roomOf(host);
    const phone = await visit(`room=${code}&autopilot`, PHONE);
    await roomOf(phone);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    const third = await visit('autopilot');
    await press(third, 'Friends');
    await third.getByLabel('Room code').fill(` ${code.toLowerCase()}`);
    await expectAccessible(third);
    await press(third, 'Join');
    await third.getByLabel('Your name').fill('<b>Ana</b>');
    await third.keyboard.press('Enter');
    await expect(host.getByText('<b>Ana</b>')).toBeVisible();
    expect((await roomOf(host)).players).toEqual(['Driver', 'Driver 2', '<b>Ana</b>']);
    await expect(phone.getByText('Waiting for Driver to start')).toBeVisible();
    await expectAccessible(host);

    const pages = [host, phone, third];
    await press(host, 'Start');
    for (const page of pages) await inPhase(page, 'racing');
    const { pads } = await snapshot(phone);
    expect([Boolean(pads.recover), Boolean(pads.restart)]).toEqual([true, false]);

    for (const page of pages) {
      await waitUntil(page, () => window.lateApex.snapshot().room.resultHash);
    }
    const [first, ...others] = await Promise.all(pages.map(snapshot));
    expect(first).toMatchObject({
      circuit: 'proving-ground-reversed',
      hash: first.room.resultHash,
    });
    expect(first.cars.map(({ finished }) => finished)).toEqual([true, true, true, true]);
    for (const { hash, cars, room } of others) {
      expect({ hash, cars, room }).toEqual({
        hash: first.hash,
        cars: first.cars,
        room: first.room,
      });
    }
    await expect(phone.getByRole('table', { name: 'Points table' })).toContainText('+10');
    await expectAccessible(host);

    await press(host, 'Race again');
    for (const page of pages) await inPhase(page, 'racing');
    await host.keyboard.press('Escape');
    await expect(host.getByText('The AI drives your car until you resume.')).toBeVisible();
    const { raceSeconds } = await snapshot(third);
    await waitUntil(third, (at) => window.lateApex.snapshot().raceSeconds > at + 1, raceSeconds);
    await press(host, 'End the race');
    await press(host.getByRole('dialog'), 'End the race');

    // Long enough for a reload on a slow machine.
    for (const laps of ['2', '3', '4']) {
      await press(host, 'More laps');
      await expect(host.getByRole('group', { name: 'Laps' })).toContainText(laps);
    }
    await press(host, 'Start');
    await inPhase(phone, 'racing');
    await host.close();
    await third.keyboard.press('Escape');
    await press(third, 'Leave the room');
    await phone.reload();
    await ready(phone);
    await phone.evaluate(keepPumping);
    await inPhase(phone, 'racing');
    expect((await roomOf(phone)).players).toEqual(['Driver', 'Driver 2']);
    await expect.poll(async () => (await snapshot(phone)).hudText).toContain('AUTOPILOT');
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    server.stop();
  }
  expect(server.complaints).toBe('');
});

test('with no room server, the page says what online play needs, and fetches none of it', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openGame(page);
  await press(page, 'Friends');
  await expect(page.getByText('Online play needs a room server')).toBeVisible();
  expect(fetched.filter((url) => url.includes('online-room'))).toEqual([]);
  expect(await (await page.request.get('sw.js')).text()).not.toContain('online-room');

  await openGame(page, 'room=new');
  await expect(page.getByText('Online play needs a room server')).toBeVisible();
  expect(fetched.filter((url) => url.includes('online-room'))).not.toEqual([]);
});
