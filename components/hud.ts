import { flags, lists, numbers } from './store';

export const CALLOUTS = ['none', 'best-lap', 'final-lap', 'car-out'] as const;

/**
 * What each car's instruments read, where that takes a memory or a rule of the simulation. No other
 * system reads it. NaN stands for nothing to show.
 */
export class Hud {
  /** Time to the car one place ahead. */
  readonly gapSeconds = numbers();
  /** Credited gates more than the named rival has. */
  readonly gateLead = numbers().fill(NaN);
  readonly lastLapSeconds = numbers().fill(NaN);
  readonly bestLapSeconds = numbers().fill(NaN);
  /** Seconds behind the best lap (negative when ahead), for a moment after each gate. */
  readonly splitSeconds = numbers().fill(NaN);
  /** Index into CALLOUTS. */
  readonly callout = flags();
  readonly wrongWay = flags();
  /** Set when the car has been stuck for long enough to suggest a recovery. */
  readonly stuck = flags();
  readonly nitroLocked = flags();
  readonly motorMultiplier = numbers();
  readonly gripMultiplier = numbers();
  /** m/s, without nitro. */
  readonly topSpeed = numbers();
  /** Share of the tyres' grip that cornering takes. */
  readonly tyreLoad = numbers();
  /** A person's throttle while their car is held, when its controls are zero. */
  readonly revving = numbers().fill(NaN);

  /** The race times at which the split and the call-out go, and the call-outs still to come. */
  readonly splitUntil = numbers();
  readonly calloutUntil = numbers();
  readonly bestLapWaiting = flags();
  readonly finalLapWaiting = flags();
  readonly carOutWaiting = flags();
  /** The last tick on which the car was not straining to move. */
  readonly lastFreeTick = numbers();
  /** The last timing mark passed, and the times at the latest marks and at those before them. */
  readonly lastMark = numbers().fill(-1);
  readonly recentMarks = lists();
  readonly olderMarks = lists();
}
