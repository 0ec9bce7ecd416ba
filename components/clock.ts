export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const START_LIGHTS = 3;

export interface RaceClock {
  /** Ticks since GO, so negative while the start lights show. */
  tick: number;
  /** While interrupted only the HUD system runs, and the hash does not include this. */
  interruption: { kind: 'paused' } | { kind: 'resuming'; secondsLeft: number } | null;
}
