import { TICK_SECONDS, TICKS_PER_SECOND } from '../../components/clock';
import { NEUTRAL } from '../../components/command';
import type { Race } from './race';

export const LONGEST_FRAME_SECONDS = 0.25;
const RESUME_SECONDS = 1.5;

/** Lets frame times that sum to a whole tick, but for rounding, make that tick. */
const ROUNDING_TICKS = 1e-6;

/** Turns frames of any length into fixed ticks, and owns pausing. */
export class FrameClock {
  /** Race seconds per real second. */
  timeScale = 1;
  private owedTicks = 0;

  constructor(readonly race: Race) {}

  /** How far the present lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    return Math.min(1, Math.max(0, this.owedTicks));
  }

  /** True during the countdown after a pause too. */
  get stopped(): boolean {
    return this.race.world.clock.interruption !== null;
  }

  /** Runs the ticks that a frame pays for. Once `stop` says so, the rest are left for the next. */
  advance(frameSeconds: number, stop?: () => boolean): void {
    if (!Number.isFinite(frameSeconds) || frameSeconds < 0) return;
    const { race } = this;
    const { clock } = race.world;
    const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    if (clock.interruption) {
      if (clock.interruption.kind === 'resuming') {
        clock.interruption.secondsLeft -= seconds;
        if (clock.interruption.secondsLeft < TICK_SECONDS) clock.interruption = null;
      }
      race.refreshHud();
      return;
    }
    if (frameSeconds > LONGEST_FRAME_SECONDS) race.interrupt();
    this.owedTicks += seconds * this.timeScale * TICKS_PER_SECOND;
    while (this.owedTicks >= 1 - ROUNDING_TICKS && !stop?.()) {
      this.owedTicks -= 1;
      race.tick();
    }
  }

  pause(): void {
    const { race } = this;
    if (!this.stopped) race.interrupt();
    race.drive(NEUTRAL);
    race.world.clock.interruption = { kind: 'paused' };
    race.refreshHud();
  }

  resume(): void {
    const { clock } = this.race.world;
    if (clock.interruption?.kind !== 'paused') return;
    // Before GO the start lights are countdown enough.
    clock.interruption = clock.tick < 0 ? null : { kind: 'resuming', secondsLeft: RESUME_SECONDS };
    this.race.refreshHud();
  }
}
