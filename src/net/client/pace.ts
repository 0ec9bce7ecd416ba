import { TICKS_PER_SECOND } from '../../../components/clock';
import { clamp, lerp } from '../../../systems/model/scalar';

/** Commands leave at most this often, so one may wait as long. */
export const SEND_TICKS = 4;
const SAMPLES = 40;
/** The share of messages that should come in time. The rest are a stall's. */
const IN_TIME = 0.9;
const LONGEST_FRAME_TICKS = 40;
/** Time runs at most this share fast or slow, which nobody feels. */
const MOST_BEND = 0.05;
/** Further than this from where it should be, it jumps forward or stands still. */
const ASTRAY_TICKS = 24;

/** Keeps a client just so far ahead that its commands reach the server before their ticks. */
export class Pace {
  /** The tick to show, with a fraction. */
  position = -Infinity;
  private readonly lags: number[] = [];
  private lag: number | null = null;
  private frameTicks = 2;

  /** `lag` is the race's clock as a message came, less this client's as it left. */
  note(lag: number): void {
    const { lags } = this;
    if (lags.push(lag) > SAMPLES) lags.shift();
    this.lag = lags.toSorted((a, b) => a - b)[Math.floor(IN_TIME * (lags.length - 1))];
  }

  /** `clock` is this client's, in ticks. It returns false while the lag is unknown. */
  pass(seconds: number, clock: number): boolean {
    if (this.lag === null) return false;
    const ticks = seconds * TICKS_PER_SECOND;
    this.frameTicks = lerp(this.frameTicks, Math.min(ticks, LONGEST_FRAME_TICKS), 0.2);
    const target = clock + this.lag + Math.max(SEND_TICKS, this.frameTicks) + 1;
    const behind = target - (this.position + ticks);
    if (Math.abs(behind) > ASTRAY_TICKS) this.position = Math.max(this.position, target);
    else this.position += ticks * (1 + clamp(behind / 60, -MOST_BEND, MOST_BEND));
    return true;
  }
}
