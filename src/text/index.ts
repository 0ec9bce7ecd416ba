import firstWords from '#first-words';
import { REVERSED_ENDING } from '../circuit/ids';
import { PLAYER_NAME } from '../race/field';
import { createTranslator, type Catalogue, type Translator } from './translator';

/** Node speaks English. A page has no words until it has fetched the player's language. */
const spoken = { locale: 'en-GB', translator: createTranslator('en-GB', firstWords) };

export function speak(catalogue: Catalogue): void {
  spoken.locale = catalogue['language.locale'] as string;
  spoken.translator = createTranslator(spoken.locale, catalogue);
}

/** Whatever keeps words from one frame to the next can tell by this that they are stale. */
export const locale = (): string => spoken.locale;

export const t: Translator['t'] = (key, values) => spoken.translator.t(key, values);
export const say: Translator['say'] = (wording) => spoken.translator.say(wording);
export const weave: Translator['weave'] = (key, parts) => spoken.translator.weave(key, parts);

/** A rival's name is a proper name, and the player's is a word. */
export const driverName = (name: string): string => (name === PLAYER_NAME ? t('driver.you') : name);

/** So is a circuit's, but for the word that marks one as reversed. */
export const circuitTitle = (name = ''): string =>
  name.endsWith(REVERSED_ENDING)
    ? t('circuit.reversedName', { name: name.slice(0, -REVERSED_ENDING.length) })
    : name;
