import { flags } from './store';

export const ASSISTS = ['brake', 'steer'] as const;
export type Assist = (typeof ASSISTS)[number];

/** The help that a car's driver has. A rival takes none. */
export class Assists {
  readonly brake = flags();
  readonly steer = flags();
}
