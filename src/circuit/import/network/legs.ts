// Each road in each direction.

import { atan2, wrapAngle } from '../../../../systems/model/trig';
import { apart, type Point } from '../../spline';
import { between, type RoutePoint } from '../route';
import type { Junction, Road } from './graph';

const SIGHT_METRES = { near: 5, far: 25 };

interface Course {
  /** Radians from east as it sets out: at once, and over its first few lengths. */
  near: number;
  far: number;
  /** Radians to the left, in all, between its ends. */
  bend: number;
}

export const bearing = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

function headingOver(points: RoutePoint[], metres: number): number {
  let left = metres;
  for (let i = 1; i < points.length; i++) {
    const step = apart(points[i - 1], points[i]);
    if (step >= left) return bearing(points[0], between(points[i - 1], points[i], left / step));
    left -= step;
  }
  return bearing(points[0], points[points.length - 1]);
}

function courseOf(points: RoutePoint[]): Course {
  const bearings = points.slice(1).map((point, i) => bearing(points[i], point));
  const near = headingOver(points, SIGHT_METRES.near);
  const last = headingOver(points.toReversed(), SIGHT_METRES.near) + Math.PI;
  const all = [near, ...bearings, last];
  const bend = all.slice(1).reduce((sum, it, i) => sum + wrapAngle(it - all[i]), 0);
  return { near, far: headingOver(points, SIGHT_METRES.far), bend };
}

export class Leg {
  readonly from: Junction;
  readonly to: Junction;
  /** The same road the other way. */
  readonly back: Leg;
  private measured: Course | undefined;

  /** `side` is 0 forwards, and 1 backwards. */
  constructor(
    readonly road: Road,
    readonly side = 0,
    back?: Leg,
  ) {
    this.from = road.ends[side];
    this.to = road.ends[1 - side];
    this.back = back ?? new Leg(road, 1 - side, this);
  }

  get points(): RoutePoint[] {
    return this.side === 0 ? this.road.points : this.road.points.toReversed();
  }

  /** Measured when first asked for, since a search sees only a little of a city. */
  get course(): Course {
    return (this.measured ??= courseOf(this.points));
  }

  get isBarred(): boolean {
    return this.road.pitMetres > 0 || this.road.wrongWayMetres[this.side] > 0;
  }
}
