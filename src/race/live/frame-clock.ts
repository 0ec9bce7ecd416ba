import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../components/clock';

export const LONGEST_FRAME_SECONDS = 0.25;
const RESUME_SECONDS = 1.5;

/** Lets frame times that sum to a whole tick, but for rounding, make that tick. */
const ROUNDING_TICKS = 1e-6;

export type Interruption = { kind: 'paused' } | { kind: 'resuming'; secondsLeft: number };

/** Turns frames of any length into fixed ticks, and owns pausing. */
export class FrameClock {
  /** Race seconds per real second. */
  timeScale = 1;
  /** While there is one, no tick is due. */
  interruption: Interruption | null = null;
  private owedTicks = 0;

  /** How far the present lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    return Math.min(1, Math.max(0, this.owedTicks));
  }

  get paused(): boolean {
    return this.interruption?.kind === 'paused';
  }

  /** Lets a frame's time pass. A frame that is too long counts as the longest. */
  pass(frameSeconds: number): void {
    if (!Number.isFinite(frameSeconds) || frameSeconds < 0) return;
    const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    const { interruption } = this;
    if (!interruption) this.owedTicks += seconds * this.timeScale * TICKS_PER_SECOND;
    else if (interruption.kind === 'resuming') {
      interruption.secondsLeft -= seconds;
      if (interruption.secondsLeft < TICK_SECONDS) this.interruption = null;
    }
  }

  /** True once for each tick that the frames have paid for. */
  takeTick(): boolean {
    if (this.interruption || this.owedTicks < 1 - ROUNDING_TICKS) return false;
    this.owedTicks -= 1;
    return true;
  }

  pause(): void {
    this.interruption = { kind: 'paused' };
  }

  resume(withCountdown: boolean): void {
    if (!this.paused) return;
    this.interruption = withCountdown ? { kind: 'resuming', secondsLeft: RESUME_SECONDS } : null;
  }
}
