import { readdirSync, readFileSync } from 'node:fs';
import { pumpFrames } from './support/game';
import { textsCutOff, wordsShown } from './support/page-text';
import { ROUTE_NAMES, visitPages } from './support/pages';
import { expect, test } from './support/test';

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

test.use({ viewport: SCREENS[0], hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

const ROOT = new URL('../../', import.meta.url);
const read = (file) => readFileSync(new URL(file, ROOT), 'utf8');
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Makes each word 40% longer, and leaves it no bare vowel, by which a word from code is known. */
const stretch = (text) =>
  text
    .replace(/[a-z]+/gi, (word) => word + word.slice(word.length - Math.round(0.4 * word.length)))
    .replace(/[aeiou]/gi, (vowel) => `${vowel}\u0308`.normalize());

/** A built message is plain text, or parsed parts of which type 0 is text. */
const stretchMessage = (message) =>
  typeof message === 'string'
    ? stretch(message)
    : message.map((part) => ({
        ...part,
        ...(part.type === 0 && { value: stretch(part.value) }),
        ...(part.options && {
          options: mapValues(part.options, ({ value }) => ({ value: stretchMessage(value) })),
        }),
      }));

async function serveStretched(route) {
  const catalogue = mapValues(await (await route.fetch()).json(), stretchMessage);
  // Dates and lists are worded by the browser, and in Greek they too have no bare vowel.
  await route.fulfill({ json: { ...catalogue, 'language.locale': 'el' } });
}

const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The tables of cars, rivals and circuits, read as text because a spec cannot import the game. */
const NAMING_FILES = [
  'assets/cars.json',
  'src/race/field.ts',
  'src/profile/season/plans.ts',
  'src/circuit/generate/brief.ts',
  ...readdirSync(new URL('assets/circuits', ROOT)).map((file) => `assets/circuits/${file}`),
];
const namesIn = (file) => read(file).match(/(['"])[A-Z][\w ’'-]*\1/g) ?? [];
const PROPER_NAMES = new Set(
  ['Late Apex WASD', 'Côte Sauvage', ...NAMING_FILES.flatMap(namesIn)].flatMap(wordsIn),
);
PROPER_NAMES.delete('you');

const isFromCode = (word) => word.length > 1 && /[aeiou]/.test(word) && !PROPER_NAMES.has(word);
/** A name may end in an ellipsis, as a player's can be of any length. */
const isWording = (text) => /[äëïöü]/i.test(text);

for (const route of ROUTE_NAMES) {
  test(`a language 40% longer words all of ${route}, and none is cut off`, async ({ page }) => {
    await page.route('**/assets/text/*', serveStretched);
    await visitPages(
      page,
      route,
      mapValues(JSON.parse(read('assets/text/en.json')), stretch),
      async (name) => {
        const texts = await page.evaluate(wordsShown);
        expect.soft(texts.some(isWording), name).toBe(true);
        expect
          .soft(
            texts.filter((text) => wordsIn(text).some(isFromCode)),
            name,
          )
          .toEqual([]);
        // The HUD shrinks each text to its plate, and turning the phone would pause the race.
        for (const screen of name.startsWith('hud') ? [] : SCREENS) {
          await page.setViewportSize(screen);
          await pumpFrames(page, 1);
          const cut = await page.evaluate(textsCutOff);
          expect.soft(cut.filter(isWording), `${name} at ${screen.width}`).toEqual([]);
        }
      },
    );
  });
}
