import { flags, numbers } from './store';

/** A Command made safe: finite, in range and slewed. */
export class Controls {
  readonly throttle = numbers();
  readonly brake = numbers();
  readonly steer = numbers();
  readonly nitro = flags();
  readonly handbrake = flags();
  /** Set for the one tick on which the driver asked to be recovered. */
  readonly recover = flags();
}
