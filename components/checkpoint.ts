import { flags, lists, numbers } from './store';

export const MIN_GATES = 2;
export const MAX_GATES = 256;
export const MAX_LAPS = 100;

/** A car's progress through the race. Times are seconds since GO. */
export class Checkpoint {
  readonly gatesPerLap = numbers();
  /** Infinite in practice. */
  readonly raceLaps = numbers();
  readonly nextGate = numbers();
  readonly completedLaps = numbers();
  /** Metres from the start line. It never wraps, and is negative on the grid. */
  readonly raceDistance = numbers();
  /** Metres that the car has really covered since its clock started. */
  readonly drivenMetres = numbers();
  /** From 1. */
  readonly gridSlot = numbers();
  readonly place = numbers();

  /** When the car's clock started: at GO, or at the line after a run-up (NaN until then). */
  readonly startedAt = numbers();
  readonly lapStartedAt = numbers();
  readonly finished = flags();
  /** Set for a rival that ran out of time. */
  readonly retired = flags();
  /** The car's time for the whole race, once finished. */
  readonly timeSeconds = numbers();
  readonly lapSeconds = lists();

  readonly recoveries = numbers();
  /** Ticks for which a recovered car is still held. */
  readonly holdTicks = numbers();
  readonly wrongWaySeconds = numbers();
  readonly offRoadSeconds = numbers();
}
