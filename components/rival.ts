import { flags, numbers } from './store';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'ace'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const INTENTS = ['race', 'pass', 'defend', 'avoid', 'reverse'] as const;
export type Intent = (typeof INTENTS)[number];

/** The mind of a car that the AI drives. */
export class Rival {
  /** Index into DIFFICULTIES. */
  readonly difficulty = flags();
  readonly character = numbers();
  /** Index into INTENTS. */
  readonly intent = flags();
  /** The point that the rival steers for, and the speed that it wants. */
  readonly targetX = numbers();
  readonly targetY = numbers();
  readonly targetSpeed = numbers();
}
