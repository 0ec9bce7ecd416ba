import { TICK_SECONDS } from '../../../components/clock';
import { NEUTRAL, type DriverCommand } from '../../../components/command';
import { firstOf } from './actions';

/**
 * Remembers a press until the race must have seen it. One frame is not enough: a tap can come and
 * go between two frames, and on a fast screen a frame may run no tick.
 */
export class TapLatch {
  private command: DriverCommand = NEUTRAL;
  private secondsLeft = 0;

  note(command: DriverCommand): void {
    this.command = firstOf(command, this.command);
    this.secondsLeft = TICK_SECONDS;
  }

  /** What to hold during a frame of this length. */
  take(seconds: number): DriverCommand {
    const { command } = this;
    if (seconds > 0) this.secondsLeft -= seconds;
    if (this.secondsLeft <= 0) this.clear();
    return command;
  }

  clear(): void {
    this.command = NEUTRAL;
  }
}
