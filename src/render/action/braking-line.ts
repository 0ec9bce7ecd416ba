import type { Tuning } from '../../../components/tuning';
import { sampleAt } from '../../../systems/model/lap-position';
import { ramp } from '../../../systems/model/scalar';
import type { RaceView } from '../../race/view/race-view';
import { safeSpeedOf } from '../../race/view/safe-speed';
import { PLAIN, SPRITES } from '../atlas/sprites';
import { INK, laid, YELLOW } from '../geometry/colour';
import type { Passes } from '../geometry/layers';
import { GLOWING } from '../geometry/quads';
import type { View } from '../geometry/view';
import type { Route } from '../track/route';

/**
 * By the car's speed now, as a share of the most that is safe at the mark. Each has a shape of its
 * own, so that the line reads without colour: dots, then diamonds, then bars across the way.
 */
export const MARKS = [
  { from: 0, sprite: SPRITES.disc, length: 0.6, width: 0.6, turned: false, rgb: 0x4df59b },
  { from: 0.9, sprite: PLAIN, length: 0.85, width: 0.85, turned: true, rgb: YELLOW },
  { from: 1, sprite: PLAIN, length: 0.65, width: 3, turned: false, rgb: 0xff4438 },
] as const;

const SAMPLES_APART = 2;
/** The line reaches this far ahead, plus some seconds of the car's travel. */
const LEAST_METRES = 30;
const AHEAD_SECONDS = 2;
/** A dark rim keeps a mark visible on snow and sand. */
const RIM_METRES = 0.24;

/** Marks the racing line ahead of one car, by whether it could go on at its present speed. */
export class BrakingLine {
  private readonly safeSpeed: (lapDistance: number) => number;

  constructor(
    private readonly race: RaceView,
    readonly car: number,
    readonly tuning: Tuning,
  ) {
    this.safeSpeed = safeSpeedOf(race, car, tuning);
  }

  draw(passes: Passes, route: Route, view: View): void {
    const { chassis, circuit } = this.race;
    const { x, y, step } = circuit.lines.racing;
    const speed = chassis.forwardSpeed[this.car];
    const here = chassis.lapDistance[this.car];
    const reach = LEAST_METRES + AHEAD_SECONDS * Math.max(0, speed);
    const first = sampleAt(circuit, here);
    const place = { x: 0, y: 0, z: 0, forwardX: 1, forwardY: 0 };
    for (let k = 1; k * circuit.spacing < reach; k++) {
      const i = (first + k) % circuit.count;
      place.x = x[i] - route.origin.x;
      place.y = y[i] - route.origin.y;
      if (i % SAMPLES_APART !== 0 || !view.sees(place.x, place.y, 2)) continue;
      const distance = i * circuit.spacing;
      const share = speed / this.safeSpeed(distance);
      const mark = MARKS.findLast(({ from }) => share >= from) ?? MARKS[0];
      const next = (i + 1) % circuit.count;
      const [alongX, alongY] = [(x[next] - x[i]) / step[i], (y[next] - y[i]) / step[i]];
      place.forwardX = mark.turned ? (alongX - alongY) * Math.SQRT1_2 : alongX;
      place.forwardY = mark.turned ? (alongX + alongY) * Math.SQRT1_2 : alongY;
      const ahead = (first + k) * circuit.spacing - here;
      const alpha = 0.92 * ramp(ahead, 1, 5) * ramp(ahead, reach, 0.75 * reach);
      const road = route.onDeck(distance) ? passes.deckCars : passes.cars;
      const { sprite, length, width, rgb } = mark;
      const rim = laid(INK, 0.7 * alpha);
      road.picture(sprite, place, length + RIM_METRES, width + RIM_METRES, rim, GLOWING);
      road.picture(sprite, place, length, width, laid(rgb, alpha), GLOWING);
    }
  }
}
