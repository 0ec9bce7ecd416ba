import english from '../formats/catalogue';
import { createTranslator } from './translator';

export const { t, say } = createTranslator('en-GB', english);
