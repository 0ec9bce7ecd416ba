import { clamp, ramp } from '../../../systems/model/scalar';
import type { Viewpoint } from '../../race/view/viewpoint';

export const EARSHOT_METRES = 90;
/** The distance at which a sound has half its level. */
const HALF_METRES = 14;
/** Nothing is ever in one ear alone. */
const WIDEST_PAN = 0.85;
const SOUND_METRES_PER_SECOND = 343;

/** The followed car as a pair of ears, whose left and right are the screen's. */
export class Listener {
  private rightX = 1;
  private rightY = 0;

  constructor(private readonly viewpoint: Viewpoint) {}

  get car(): number {
    return this.viewpoint.car;
  }

  /** `heading` is the world direction that is up on screen. */
  face(heading: number): void {
    if (!Number.isFinite(heading)) return;
    this.rightX = Math.sin(heading);
    this.rightY = -Math.cos(heading);
  }

  metresTo(x: number, y: number): number {
    const east = x - this.viewpoint.race.chassis.x[this.car];
    const north = y - this.viewpoint.race.chassis.y[this.car];
    return Math.sqrt(east * east + north * north);
  }

  gainAt(x: number, y: number): number {
    const metres = this.metresTo(x, y);
    const fade = ramp(metres, EARSHOT_METRES, EARSHOT_METRES / 2);
    return (fade * HALF_METRES) / (HALF_METRES + metres);
  }

  panAt(x: number, y: number): number {
    const { chassis } = this.viewpoint.race;
    const right = (x - chassis.x[this.car]) * this.rightX + (y - chassis.y[this.car]) * this.rightY;
    return (WIDEST_PAN * right) / (this.metresTo(x, y) + 1);
  }

  /** The factor on another car's pitch: above 1 while the two close. */
  doppler(other: number): number {
    const { x, y, velocityX, velocityY } = this.viewpoint.race.chassis;
    const { car } = this;
    const parting =
      (velocityX[other] - velocityX[car]) * (x[other] - x[car]) +
      (velocityY[other] - velocityY[car]) * (y[other] - y[car]);
    const partingSpeed = parting / (this.metresTo(x[other], y[other]) + 1);
    return clamp(1 - partingSpeed / SOUND_METRES_PER_SECOND, 0.85, 1.15);
  }
}
