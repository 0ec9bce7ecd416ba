import type { CarIdentity } from '../../../components/cars';
import { lerp } from '../../../systems/model/scalar';
import { stripeFor } from '../../layout/car-art';
import type { RaceView } from '../../race/view/race-view';
import { SPRITES, type CarSprites } from '../atlas/sprites';
import { parseRgb, type Rgb } from '../geometry/colour';
import type { Placing } from '../geometry/quads';
import type { Route } from '../track/route';

/** A car goes up to the deck's level before its nose reaches the deck. */
export const DECK_MARGIN_METRES = 3;

/** A car as it is drawn in this frame: between two ticks, and measured from the scene's origin. */
export class Actor implements Placing {
  x = 0;
  y = 0;
  readonly z = 0;
  heading = 0;
  forwardX = 1;
  forwardY = 0;
  onDeck = false;
  underDeck = false;
  readonly sprites: CarSprites;
  readonly paint: Rgb;
  readonly stripe: Rgb;

  private readonly part = { x: 0, y: 0, z: 0, forwardX: 1, forwardY: 0 };

  constructor(
    readonly car: number,
    { model, paint }: Pick<CarIdentity, 'model' | 'paint'>,
  ) {
    this.sprites = SPRITES.cars[model];
    this.paint = parseRgb(paint);
    this.stripe = parseRgb(stripeFor(paint));
  }

  /** A car whose state is not finite stays where it was last seen. */
  follow({ chassis }: RaceView, route: Route, alpha: number): void {
    const { car } = this;
    const x = lerp(chassis.previousX[car], chassis.x[car], alpha);
    const y = lerp(chassis.previousY[car], chassis.y[car], alpha);
    const heading = lerp(chassis.previousHeading[car], chassis.heading[car], alpha);
    if (!Number.isFinite(x + y + heading)) return;
    this.stand(x - route.origin.x, y - route.origin.y, heading);
    this.onDeck = route.onDeck(chassis.lapDistance[car], DECK_MARGIN_METRES);
    this.underDeck = !this.onDeck && route.underDeck(chassis.lapDistance[car]);
  }

  stand(x: number, y: number, heading: number): void {
    this.x = x;
    this.y = y;
    this.heading = heading;
    this.forwardX = Math.cos(heading);
    this.forwardY = Math.sin(heading);
  }

  /** A point of the car, `u` forwards and `v` to the left. It is good until the next call. */
  at(u: number, v: number, turn = 0): Placing {
    const { part, forwardX, forwardY } = this;
    part.x = this.x + u * forwardX - v * forwardY;
    part.y = this.y + u * forwardY + v * forwardX;
    part.forwardX = turn === 0 ? forwardX : Math.cos(this.heading + turn);
    part.forwardY = turn === 0 ? forwardY : Math.sin(this.heading + turn);
    return part;
  }
}
