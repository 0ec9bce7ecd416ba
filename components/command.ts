import { flags, numbers } from './store';

/** What a driver asks for, whether a person, a script or the AI. */
export interface DriverCommand {
  /** 0 to 1. */
  throttle: number;
  /** 0 to 1. Held at rest, it reverses. */
  brake: number;
  /** -1 (left) to 1 (right). */
  steer: number;
  nitro: boolean;
  handbrake: boolean;
}

export const NEUTRAL: Readonly<DriverCommand> = {
  throttle: 0,
  brake: 0,
  steer: 0,
  nitro: false,
  handbrake: false,
};

/** Each car's raw DriverCommand. Only the input system reads it, and trusts none of it. */
export class Command {
  readonly throttle = numbers();
  readonly brake = numbers();
  readonly steer = numbers();
  readonly nitro = flags();
  readonly handbrake = flags();
  /** A request, which the input system takes on the next tick. */
  readonly recover = flags();
}
