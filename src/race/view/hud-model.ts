export type Callout =
  | { kind: 'best-lap'; seconds: number }
  | { kind: 'final-lap' }
  | { kind: 'finish' | 'eliminated'; place: number }
  | { kind: 'car-out'; name: string };

/** Everything that the instruments show about the followed car, as plain values. */
export class HudModel {
  /** 3, 2, 1, then 0 for a moment of GO; null afterwards. */
  lights: number | null = null;
  paused = false;
  /** The number shown while a resumed race counts down. */
  resumeCount: number | null = null;
  finished = false;

  place = 1;
  cars = 1;
  /** From 1. */
  lap = 1;
  /** Infinite in practice. */
  laps = 1;
  /** The next gate, counted from 0. */
  nextGate = 0;
  gates = 0;
  /** Set until a flying lap's clock starts at the line. */
  runUp = false;
  raceSeconds = 0;
  lapSeconds = 0;
  lastLapSeconds: number | null = null;
  bestLapSeconds: number | null = null;
  /** Seconds behind the best lap (negative when ahead), for a moment after each gate. */
  splitSeconds: number | null = null;
  /** Time to the cars one place ahead and behind. */
  aheadSeconds: number | null = null;
  behindSeconds: number | null = null;

  /** m/s. */
  speed = 0;
  nitroCharge = 1;
  nitroState: 'ready' | 'earning' | 'burning' | 'locked' = 'ready';
  slipstream = false;
  damage = 0;
  motorMultiplier = 1;
  gripMultiplier = 1;

  /** Straight-line distance to the named rival. */
  rivalMetres: number | null = null;
  /** Credited gates more than the named rival has. */
  gateLead: number | null = null;

  wrongWay = false;
  /** Set when the car has been stuck for long enough to suggest a recovery. */
  stuck = false;
  /** Seconds left of a recovery's hold; 0 outside one. */
  holdSeconds = 0;
  callout: Callout | null = null;
}
