import { blob, gpx } from '../../circuit/import/routes';
import { CAREER, DATABASE, released } from '../../support/released';
import { startServer } from '../../support/rooms/server';
import { openGame, pump, pumpFrames, pumpToResults, pumpUntil, waitUntil } from './game';
import { crashAbout, raceByKeys, seed, stored } from './saves';
import { drop } from './sim';
import { expect } from './test';

/** Presses the last button that begins with these words, as a dialog's come after its page's. */
const pressByWords = (page, words) =>
  waitUntil(
    page,
    (words) => {
      const nameOf = (it) => (it.ariaLabel ?? it.textContent).trim();
      const all = [...document.querySelectorAll('#menus button:not([aria-disabled])')];
      const button =
        all.findLast((it) => nameOf(it) === words) ??
        all.findLast((it) => nameOf(it).startsWith(words));
      button?.click();
      if (!button) window.pumpFrames(1);
      return Boolean(button);
    },
    words,
  );

const untilShown = (page, selector) =>
  waitUntil(page, (it) => document.querySelector(it) ?? window.pumpFrames(1), selector);

const counting = (page) =>
  waitUntil(page, () => (window.pumpFrames(1), window.lateApex.snapshot().phase === 'countdown'));

/** Every page and the larger dialogs, as routes that each begin with a new visit. */
const ROUTES = {
  async 'the menus'({ page, open, press, stop, dialog, back }) {
    await open();
    await stop('main', '.title-page');
    const pageAt = async (name, within?) => {
      await press(`page.${name}`);
      await stop(name);
      await within?.();
      await back();
    };
    await pageAt('career', async () => {
      await pageAt('challenges');
      await pageAt('championships', async () => {
        await press('cup.rookie');
        await stop('cup', '.cup');
        await press('series.national');
        await stop('grand-prix', '.page');
      });
    });
    for (const name of ['season', 'achievements', 'garage']) await pageAt(name);
    await page.evaluate(() => (location.hash = '#daily=2026-03-01'));
    await stop('daily');
    await back();
    await pageAt('settings', () => dialog('settings.bindings'));
    await pageAt('profile', async () => {
      for (const key of ['reset.button', 'restore.button', 'offer.protect.answer']) {
        await dialog(`save.${key}`);
      }
      await drop(page, 'save.json', released('save.json'));
      await stop('save-import', 'dialog[open]');
      await back();
    });
    await stop('save-offer', '.toast');
    await pageAt('quick-race', async () => {
      await press('quick.kind.time-attack');
      await stop('time-attack', '.page');
      await drop(page, 'lap.gpx', gpx(blob(80, 60), 'Late Apex'));
      await stop('import', 'dialog[open] input');
      await back();
    });
  },

  async 'the editor'({ page, open, press, stop, dialog }) {
    await open();
    await press('page.editor');
    await stop('empty-editor', '.editor-board');
    await press('editor.startRandom');
    await waitUntil(page, () => {
      window.pumpFrames(2);
      return /\d:\d\d/.test(document.querySelector('.editor-status').textContent);
    });
    await stop('editor', '.editor-board');
    await dialog('editor.open');
    await page.keyboard.press('n');
    await stop('editor-point', '.editor-board');
    await page.locator('.editor-name').dispatchEvent('click');
    await stop('editor-settings', 'dialog[open]');
    await press('menu.done');
    await press('share.sheet');
    await stop('share', 'dialog[open] input');
    const { hash } = new URL(await page.locator('dialog[open] input').inputValue());
    await openGame(page, hash);
    await stop('shared');
  },

  async 'a race'({ page, open, press, stop, back }) {
    await open();
    await press('page.quick-race');
    await press('quick.start');
    await counting(page);
    await stop('hud-lights', null);
    await pumpUntil(page, 'racing');
    await pump(page, 8, { fps: 5 });
    await stop('hud', null);
    await back();
    await stop('pause');
    await press('pause.resume');
    await pumpToResults(page);
    await stop('results');
    await press('coach.title');
    await stop('coach', '.advice');
    await back();
    await press('replay.watch');
    await stop('replay', '#menus [type=range]');
  },

  async "a new player's races"({ page, press, stop, dialog, back }) {
    await openGame(page, 'circuit=neon-quarter&cars=1');
    await crashAbout(page);
    await back();
    await stop('help-offer', 'dialog[open]');
    await openGame(page);
    await press('menu.raceNow');
    await counting(page);
    await raceByKeys(page);
    await stop('rewards', '.news');
    await dialog('menu.more');
  },

  async 'a challenge'({ page, press, stop, dialog, back }) {
    await openGame(page, new URL(released('challenge-built-in.txt')).hash);
    await counting(page);
    await raceByKeys(page);
    await stop('duel', '.duel');
    await dialog('duel.sendBack');
    await back();
    await press('page.quick-race');
    await press('quick.kind.time-attack');
    await stop('targets', '.target-times');
    await dialog('friends.open');
  },

  async 'friends at one screen'({ page, open, press, stop, dialog }) {
    await open();
    await press('page.friends');
    await stop('friends', '.way');
    const play = (index) => page.locator('.way button').nth(index).dispatchEvent('click');
    await play(0);
    await untilShown(page, '.party');
    for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
    await stop('split-screen', '.party');
    await dialog('online.changeCircuit');
    await press('menu.back');
    await play(1);
    await stop('pass-the-phone', '.party');
    await press('quick.start');
    await stop('pass-table', '.party table');
    await openGame(page, 'circuit=proving-ground&players=2&cars=4&laps=1&autopilot');
    await waitUntil(page, () => (window.pumpFrames(5, 5), document.querySelector('.party')));
    await stop('split-results', '.party table');
  },

  async 'a room'({ page, serveRooms, press, stop, dialog, back }) {
    const base = await serveRooms();
    await openGame(page, 'room=new&laps=1&cars=2&autopilot', { base });
    await stop('lobby', '.page input');
    await dialog('online.invite');
    await press('quick.start');
    await counting(page);
    await back();
    await stop('room-pause', '.pause-page');
    await dialog('online.endRace');
  },

  /** A room races in real time, so this is the shortest of laps. */
  async "a room's results"({ page, serveRooms, press, stop, back }) {
    const base = await serveRooms();
    await openGame(page, '', { base });
    await drop(page, 'lap.gpx', gpx(blob(40, 40, []), 'Late Apex'));
    await press('import.add');
    const chosen = async () => (await stored(page, 'profile'))?.quick.circuit;
    await expect.poll(chosen).toMatch(/^custom-/);
    await openGame(page, `room=new&laps=1&cars=3&circuit=${await chosen()}`, { base });
    await expect(page.locator('.poster h2')).toHaveText('Late Apex');
    await press('quick.start');
    await counting(page);
    await back();
    await stop('room-results', '.results');
  },
};

export const ROUTE_NAMES = Object.keys(ROUTES);

/**
 * Takes a route in the language whose messages are `words`, and calls `look` with the name of each
 * stop. The player has the release's career, so that the pages are not empty.
 */
export async function visitPages(page, route, words, look) {
  const press = (key) => pressByWords(page, words[key].split('{')[0]);
  const back = () => page.keyboard.press('Escape');

  async function open() {
    const profile = { ...CAREER, quick: { laps: 1, rivals: 3 } };
    await seed(page, { ...DATABASE, profile, 'shelf/tuning': null });
    await openGame(page, 'autopilot');
  }

  async function stop(name, selector = `main[aria-label="${words[`page.${name}`]}"]`) {
    if (selector) await untilShown(page, selector);
    await pumpFrames(page, 1);
    await look(name);
  }

  async function dialog(key) {
    await press(key);
    await stop(key, 'dialog[open]');
    await back();
    await expect(page.locator('dialog[open]')).toHaveCount(0);
  }

  let server;
  const serveRooms = async () => (server = await startServer([], 'src/cli/start.ts')).url;
  try {
    await ROUTES[route]({ page, open, serveRooms, press, stop, dialog, back });
  } finally {
    server?.stop();
  }
}
