import { readFileSync } from 'node:fs';
import { button, setHidden } from './support/driver';
import {
  openGame,
  pump,
  pumpFrames,
  pumpToResults,
  pumpUntil,
  reload,
  snapshot,
  startSound,
} from './support/game';
import { hold, keysFor } from './support/keys';
import { driveToFinish } from './support/pilot';
import { expect, test } from './support/test';

test.use({ sound: true, viewport: { width: 640, height: 400 } });

/** Puts a meter on whatever reaches the speakers. */
function tapSpeakers() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      window.meter ??= new AnalyserNode(this.context, { fftSize: 8192 });
      connect.call(this, window.meter);
    }
    return connect.call(this, target, ...rest);
  };
}

/** The latest peak, after one more frame. */
const loudness = (page) =>
  page.evaluate(() => {
    window.pumpFrames(1, 30);
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });

const poll = (read) => expect.poll(read, { intervals: [40] });
const expectSound = (page) => poll(() => loudness(page)).toBeGreaterThan(0.02);
const expectSilence = (page) => poll(() => loudness(page)).toBe(0);
const contextState = (page) => page.evaluate(() => window.meter.context.state);
const sounds = async (page) => (await snapshot(page)).sounds;
const press = (page, name) => page.getByRole('button', { name }).first().press('Enter');

async function open(page, query = '') {
  await page.addInitScript(tapSpeakers);
  await openGame(page, query);
  await startSound(page);
}

/** Pumps until a sound that has not been heard starts, and returns the race in that frame. */
async function untilHeard(page, sound, mostSeconds, fps = 30) {
  expect(await sounds(page)).not.toContain(sound);
  const race = await page.evaluate(
    ([sound, frames, fps]) => {
      while (frames-- > 0 && !window.lateApex.snapshot().sounds.includes(sound)) {
        window.pumpFrames(1, fps);
      }
      return window.lateApex.snapshot();
    },
    [sound, mostSeconds * fps, fps],
  );
  expect(race.sounds).toContain(sound);
  return { ...race, player: race.cars[0] };
}

async function restart(page) {
  await hold(page);
  await page.keyboard.press('Backspace');
  await pumpFrames(page, 1);
  await pumpUntil(page, 'racing');
}

/** Stores part of a profile, and starts again from it. The game repairs the rest. */
async function reloadWith(page, profile) {
  await page.evaluate(
    (profile) =>
      new Promise((resolve) => {
        indexedDB.open('late-apex').onsuccess = ({ target }) => {
          const write = target.result.transaction('keyvaluepairs', 'readwrite');
          write.objectStore('keyvaluepairs').put({ version: 2, ...profile }, 'profile');
          write.oncomplete = () => resolve(null);
        };
      }),
    profile,
  );
  await reload(page);
}

test('each sound of driving starts with its cause', async ({ page }) => {
  await open(page, 'circuit=proving-ground&cars=1');
  await pump(page, 1.2);
  expect((await sounds(page)).sort()).toEqual(['light', 'music', 'starter-idle']);

  await hold(page, 'ArrowUp');
  expect((await untilHeard(page, 'starter-pull', 0.5)).phase).toBe('countdown');
  expect(Math.abs((await untilHeard(page, 'go', 2)).raceSeconds)).toBeLessThan(0.05);
  expect((await untilHeard(page, 'asphalt', 1)).player.speed).toBeGreaterThan(0.5);
  expect((await untilHeard(page, 'shift', 3)).player.speed).toBeGreaterThan(12);
  expect((await untilHeard(page, 'wind', 3)).player.speed).toBeGreaterThan(18);
  await hold(page, 'ArrowUp', 'Shift');
  expect((await untilHeard(page, 'ignite', 0.2)).sounds).toContain('nitro');
  await hold(page);
  expect((await untilHeard(page, 'backfire', 0.6)).command.throttle).toBe(0);
  await hold(page, 'ArrowUp');
  expect((await untilHeard(page, 'gravel', 6)).player.x).toBeGreaterThan(110);
  const crashed = await untilHeard(page, 'crash', 2);
  expect(crashed.player.hits).toHaveLength(1);
  expect(crashed.player.hits[0].deltaV).toBeGreaterThan(11);
  await page.keyboard.press('r');
  expect((await untilHeard(page, 'recovery', 0.2)).player.recoveries).toBe(1);

  await restart(page);
  await hold(page, 'ArrowUp');
  await pump(page, 2.9);
  await hold(page, 'ArrowRight', 'Space');
  expect((await untilHeard(page, 'squeal', 0.5)).command.handbrake).toBe(true);
});

test('each sound of leaving the road starts with its cause', async ({ page }) => {
  await open(page, 'circuit=proving-ground&cars=1');
  await pumpUntil(page, 'racing');
  await hold(page, 'ArrowUp', 'ArrowLeft');
  await pump(page, 0.6);
  await hold(page, 'ArrowUp');
  expect((await untilHeard(page, 'grass', 5)).player.y).toBeGreaterThan(8);
  const glanced = await untilHeard(page, 'bump', 5);
  expect(glanced.player.y).toBeGreaterThan(13);
  expect(glanced.player.hits).toEqual([]);
  await pump(page, 0.1);
  expect(await sounds(page)).toContain('scrape');

  await restart(page);
  await hold(page, 'ArrowUp', 'ArrowLeft');
  await pump(page, 1);
  await hold(page, 'ArrowUp');
  expect((await untilHeard(page, 'hit', 3)).player.y).toBeGreaterThan(12);

  // Crashes at the first corner, recovers, and runs wide at its exit, where the kerb is.
  await restart(page);
  await hold(page, 'ArrowUp');
  await pump(page, 7.2, { fps: 5 });
  await page.keyboard.press('r');
  await pump(page, 2, { fps: 5 });
  expect(await sounds(page)).not.toContain('kerb');
  for (let step = 0; step < 100; step++) {
    const [car] = (await snapshot(page)).cars;
    if (car.y > 70) break;
    const bearing = Math.atan2(75 - car.y, 157 - car.x);
    const steer = 4 * (car.heading - bearing);
    await hold(page, ...keysFor({ steer, pedal: car.speed < 12 ? 'gas' : null }));
    await pump(page, 0.1);
  }
  expect(await sounds(page)).toContain('kerb');
});

test('gates, laps and the finish each start their signal', async ({ page }) => {
  await open(page, 'circuit=proving-ground&cars=1&laps=4&autopilot');
  expect((await untilHeard(page, 'gate', 20, 5)).player.gates).toBe(1);
  for (const [lap, signal] of ['lap', 'best-lap', 'final-lap', 'finish'].entries()) {
    expect((await untilHeard(page, signal, 60, 5)).player.gates).toBe(4 * (lap + 1));
  }
});

for (const [circuit, surface] of [
  ['dust-devil', 'dirt'],
  ['frozen-lake', 'snow'],
]) {
  test(`${surface} rumbles once the car reaches it`, async ({ page }) => {
    await open(page, `circuit=${circuit}&cars=1&autopilot`);
    expect((await untilHeard(page, surface, 40, 5)).raceSeconds).toBeGreaterThan(5);
  });
}

test('the menus answer, each car bought has its own engine, and a medal chimes', async ({
  page,
}) => {
  await open(page);
  await reloadWith(page, { credits: 9500 });
  await startSound(page);
  const answers = async (sound, act) => {
    expect((await sounds(page)).at(-1)).not.toBe(sound);
    await act();
    await poll(async () => (await sounds(page)).at(-1)).toBe(sound);
  };
  await answers('move', () => page.keyboard.press('ArrowDown'));
  await answers('accept', () => press(page, 'Garage'));
  await answers('denied', () => button(page, 'Driving').press('Enter'));
  await answers('back', () => page.keyboard.press('Escape'));

  const cars = JSON.parse(readFileSync(new URL('../../assets/cars.json', import.meta.url)));
  for (const [id, { name }] of Object.entries(cars).slice(1)) {
    await press(page, 'Garage');
    await press(page, name);
    await press(page, /^Buy/);
    await answers('purchase', () => press(page, 'Confirm'));
    await page.keyboard.press('Escape');
    await press(page, 'Race now');
    await poll(async () => (await snapshot(page)).phase).toBe('countdown');
    await untilHeard(page, `${id}-idle`, 0.2);
    await hold(page, 'ArrowUp');
    await pump(page, 0.6, { fps: 10 });
    await hold(page);
    await pump(page, 0.2, { fps: 10 });
    expect(await sounds(page)).toEqual(expect.arrayContaining([`${id}-pull`, `${id}-coast`]));
    await page.keyboard.press('Escape');
    await press(page, 'Quit race');
  }

  await press(page, 'Race now');
  await poll(async () => (await snapshot(page)).phase).toBe('countdown');
  const work = (decision) => hold(page, ...keysFor(decision));
  await driveToFinish(page, 'proving-ground', work, 60);
  expect(await sounds(page)).not.toContain('medal');
  await pumpToResults(page);
  expect(await sounds(page)).toContain('medal');
});

test('a pause silences the race and its music, and they come back', async ({ page }) => {
  await open(page, 'circuit=proving-ground&autopilot');
  await pumpUntil(page, 'racing');
  await expectSound(page);
  await page.keyboard.press('Escape');
  await expectSilence(page);
  await poll(() => contextState(page)).toBe('suspended');
  await press(page, 'Resume');
  await poll(() => contextState(page)).toBe('running');
  await expectSound(page);
  await pump(page, 0.2);
  expect((await sounds(page)).slice(-6)).toEqual(expect.arrayContaining(['music', 'starter-pull']));
});

test('a hidden page is silent, and sound returns after it or an interruption', async ({ page }) => {
  await open(page);
  await expectSound(page);
  await setHidden(page, true);
  await expectSilence(page);
  await setHidden(page, false);
  await expectSound(page);

  // As in a phone call, the browser stops the context and refuses to start it again.
  await page.evaluate(async () => {
    window.meter.context.resume = () => Promise.reject(new Error('Interrupted'));
    await window.meter.context.suspend();
  });
  await pump(page, 1);
  expect(await contextState(page)).toBe('suspended');
  await page.evaluate(() => delete window.meter.context.resume);
  await page.keyboard.press('x');
  await poll(() => contextState(page)).toBe('running');
  // Stopping the context froze the meter, so its last reading proves nothing.
  const stale = await loudness(page);
  await poll(() => loudness(page)).not.toBe(stale);
  await expectSound(page);
});

test('the game plays on, silently, without Web Audio', async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await openGame(page, 'circuit=proving-ground&cars=2&autopilot');
  await pump(page, 5, { fps: 5 });
  expect(await snapshot(page)).toMatchObject({ phase: 'racing', sounds: [] });
});
