import { lerp } from '../../../systems/model/scalar';
import { IDLE_REVS } from '../engines';
import { ease } from './ease';

/** Shares of the car's top speed at which the first and the last gear reach the redline. */
const FIRST_GEAR_SPEED = 0.3;
const TOP_GEAR_SPEED = 1.08;
const UPSHIFT_REVS = 0.97;
/** A lower gear is taken once it would run at no more than this. */
const DOWNSHIFT_REVS = 0.87;
const SHIFT_SECONDS = 0.13;
/** The clutch slips to hold these revs at full throttle, until the wheels catch up. */
const LAUNCH_REVS = 0.58;
const LIMITER_REVS = 0.96;
const LIMITER_SECONDS = 0.06;

/** What the engine is asked to do. */
export interface Drive {
  throttle: number;
  /** Speed of the driven wheels, as a share of the car's top speed. */
  wheelSpeed: number;
  /** False on the grid, where the engine revs freely. */
  inGear: boolean;
}

/** The physics has no gears. This invents them, for the ear alone. */
export class Gearbox {
  /** From 0. */
  gear = 0;
  /** A share of the redline. */
  revs = IDLE_REVS;
  /** 0 off the throttle, 1 pulling hard. */
  load = 0;
  /** Set for the one step in which a gear changed. */
  shifted: 'up' | 'down' | null = null;
  /** Time left for which a shift or the limiter overrides the throttle, and with what. */
  private overrideSeconds = 0;
  private overrideLoad = 0;

  constructor(private readonly gears: number) {}

  /** Whether a shift or the limiter, and not the driver, has the throttle. */
  get overridden(): boolean {
    return this.overrideSeconds > 0;
  }

  /** Takes up a car that is already moving, without running through the gears. */
  catchUp({ wheelSpeed, throttle }: Drive): void {
    this.gear = 0;
    while (this.shiftFor(wheelSpeed) === 'up') this.gear++;
    this.revs = Math.max(IDLE_REVS, Math.min(1, this.revsIn(this.gear, wheelSpeed)));
    this.load = throttle;
  }

  step({ throttle, wheelSpeed, inGear }: Drive, seconds: number): void {
    this.overrideSeconds -= seconds;
    this.shifted = this.overridden ? null : this.shiftFor(wheelSpeed);
    if (this.shifted) {
      this.gear += this.shifted === 'up' ? 1 : -1;
      // A lift on the way up, and a blip on the way down.
      this.override(this.shifted === 'up' ? 0 : 0.7, SHIFT_SECONDS);
    } else if (!inGear && this.revs > LIMITER_REVS) {
      this.override(0, LIMITER_SECONDS);
    }
    const load = this.overridden ? this.overrideLoad : throttle;
    this.load = ease(this.load, load, seconds, 0.04);

    if (inGear) {
      const slipping = lerp(IDLE_REVS, LAUNCH_REVS, this.gear === 0 ? throttle : 0);
      const target = Math.min(1, Math.max(slipping, this.revsIn(this.gear, wheelSpeed)));
      this.revs = ease(this.revs, target, seconds, this.gear === 0 ? 0.12 : 0.05);
    } else {
      const target = lerp(IDLE_REVS, 1.1, load);
      this.revs = Math.min(1, ease(this.revs, target, seconds, target > this.revs ? 0.25 : 0.5));
    }
  }

  private revsIn(gear: number, wheelSpeed: number): number {
    return wheelSpeed / lerp(FIRST_GEAR_SPEED, TOP_GEAR_SPEED, gear / (this.gears - 1));
  }

  private shiftFor(wheelSpeed: number): 'up' | 'down' | null {
    const { gear } = this;
    if (gear < this.gears - 1 && this.revsIn(gear, wheelSpeed) > UPSHIFT_REVS) return 'up';
    return gear > 0 && this.revsIn(gear - 1, wheelSpeed) < DOWNSHIFT_REVS ? 'down' : null;
  }

  private override(load: number, seconds: number): void {
    this.overrideLoad = load;
    this.overrideSeconds = seconds;
  }
}
