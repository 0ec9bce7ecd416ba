import english from '../../assets/text/en.json';
import { PLAYER_NAME } from '../race/field';
import { createTranslator } from './translator';

export const { t, say, weave } = createTranslator('en-GB', english);

/** A rival's name is a proper name, and the player's is a word. */
export const driverName = (name: string): string => (name === PLAYER_NAME ? t('driver.you') : name);
