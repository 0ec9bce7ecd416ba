import { flags, numbers } from './store';

export const ASSISTS = ['brake', 'steer'] as const;
export type Assist = (typeof ASSISTS)[number];

/** The help that a car's driver has. A rival takes none. */
export class Assists {
  readonly brake = flags();
  readonly steer = flags();
  /** Set once either has been on in this race, so that switching it off hides nothing. */
  readonly used = flags();

  /** The bounds that the help sets on the driver's command. */
  readonly mostThrottle = numbers().fill(1);
  readonly leastBrake = numbers();
  readonly leastSteer = numbers().fill(-1);
  readonly mostSteer = numbers().fill(1);
  /** How much of the steering the help has lately had to do, from 0 to 1. */
  readonly reliance = numbers();
}
