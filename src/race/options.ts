import { MAX_LAPS } from '../../components/checkpoint';
import { WEATHERS, type Weather } from '../../components/conditions';
import { DIFFICULTIES, type Difficulty } from '../../components/rival';
import { MAX_CARS } from '../../components/store';
import type { Wording } from '../formats/message';
import { oneOf, parseWith, whole } from '../formats/schema';

/** What the command line and the page's address can say about a race. */
export interface RaceOptions {
  cars?: number;
  laps?: number;
  difficulty?: Difficulty;
  seed?: number;
  weather?: Weather;
}

export const DEFAULT_CIRCUIT = 'proving-ground';

export const DEFAULT_OPTIONS: Required<RaceOptions> = {
  cars: 8,
  laps: 3,
  difficulty: 'normal',
  seed: 1,
  weather: 'dry',
};

export const OPTION_SCHEMAS = {
  cars: whole(1, MAX_CARS),
  laps: whole(1, MAX_LAPS),
  difficulty: oneOf(DIFFICULTIES),
  seed: whole(0, 0xffffffff),
  weather: oneOf(WEATHERS),
};

export const OPTION_NAMES = Object.keys(OPTION_SCHEMAS) as (keyof RaceOptions)[];

/** Number() alone would take an empty text for 0, and hexadecimal. */
export const numberOrText = (text: string): number | string =>
  /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : text;

/** Reads one option from its text. `subject` is what a complaint calls it. */
export const parseOption = (
  subject: Wording,
  name: keyof RaceOptions,
  text: string,
): RaceOptions => ({
  [name]: parseWith(subject, OPTION_SCHEMAS[name], numberOrText(text)),
});
