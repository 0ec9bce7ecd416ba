import { press } from '../../bench/in-browser';
import { rested } from '../../e2e/support/editor';
import { openGame, pump, pumpUntil, waitUntil } from '../../e2e/support/game';
import { raceByKeys, seed } from '../../e2e/support/saves';
import { CAREER } from '../../support/released';

const untilShown = (page, selector) =>
  waitUntil(page, (it) => document.querySelector(it) ?? window.pumpFrames(1), selector);

/** Each takes a new visit to the built game as far as its picture. `resolution` is a query string. */
export const PAGES = {
  async menu(page, resolution) {
    await seed(page, { profile: CAREER });
    await openGame(page, resolution);
    await pump(page, 6);
  },

  async garage(page, resolution) {
    await PAGES.menu(page, resolution);
    await press(page, 'Garage');
    await page.getByRole('button', { name: /Bison 440/ }).dispatchEvent('click');
  },

  async editor(page, resolution) {
    await openGame(page, `${resolution}&editor&circuit=knot-garden`);
    await rested(page);
    await pump(page, 3, { fps: 60 });
    // An editor at rest draws nothing, so there must be something new to draw.
    await page.keyboard.press('0');
  },

  async coach(page, resolution) {
    await openGame(page, `${resolution}&circuit=abbey-esses&cars=1&laps=2`);
    await raceByKeys(page, 240, 'abbey-esses');
    await press(page, 'Coach');
    await untilShown(page, '.advice');
  },

  async split(page, resolution) {
    await openGame(page, `${resolution}&circuit=glacier-loop&players=2&cars=8&seed=1&autopilot`);
    await pumpUntil(page, 'racing');
    await pump(page, 14);
  },
};
