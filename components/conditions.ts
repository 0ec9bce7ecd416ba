import { numbers } from './store';

export const WEATHERS = ['dry', 'rain', 'shower'] as const;
export type Weather = (typeof WEATHERS)[number];

/** The weather that a car drives in. It is the same for every car of a race. */
export class Conditions {
  /** How hard the rain falls, from 0 to 1. In the snow it falls as snow. */
  readonly rain = numbers();
  /** From 0 for a dry road to 1 for one that is wet through. */
  readonly wetness = numbers();
  /** Seconds since GO at which the first drops fall. Infinite, either way, if nothing changes. */
  readonly rainFrom = numbers().fill(Infinity);
}
