// What it says against a lap to go from one road to the next.

import { ramp } from '../../../../systems/model/scalar';
import { wrapAngle } from '../../../../systems/model/trig';
import { apart } from '../../spline';
import type { Junction } from './graph';
import { bearing, type Leg } from './legs';
import type { Way } from './tags';

export interface Turn {
  radians: number;
  gapMetres: number;
  /** The share by which it makes a lap less likely. */
  cost: number;
  isSharp: boolean;
}

/** Beyond a street corner's: a lap that turns so at a fork has gone back up the other branch. */
const SHARP_RADIANS = 2;
/** For turning further than the straightest way on: each cost builds up between two angles. */
const TURN_COSTS = [
  { from: 0, to: 0.15, cost: 0.004 },
  { from: 0.15, to: 0.8, cost: 0.01 },
  { from: 0.8, to: 1.6, cost: 0.12 },
];
/** A corner that one line is drawn round costs only this share, whatever road leads straight off it. */
const DRAWN_CORNER_SHARE = 0.25;
/** For leaving a line that goes on, or joining one that has come from elsewhere. */
const CHANGE_COST = 0.015;
/** A smaller gap has no direction of its own. */
const AIMLESS_GAP_METRES = 8;
/** More roads than this meet only in a damaged file, where every pair would take too long. */
const MOST_BRANCHES = { seen: 100, taken: 8 };

const angleBetween = (a: number, b: number): number => Math.abs(wrapAngle(b - a));

const swerve = (leg: Leg, next: Leg): number =>
  angleBetween(leg.back.course.far + Math.PI, next.course.far);

const wayAtStart = ({ road: { ways }, side }: Leg): Way => ways[side === 0 ? 0 : ways.length - 1];

/** Pieces of one name are one line. */
function lineAtStart(leg: Leg): string | Way {
  const way = wayAtStart(leg);
  return way.layouts.length === 0 ? (way.name ?? way) : way;
}

/** Works each junction out when a search first comes to it. */
export class Turns {
  /** How many pairs of roads it has compared. */
  effort = 0;
  private readonly leaving = new Map<Junction, Leg[]>();
  private readonly onward = new Map<Leg, Leg[]>();
  private readonly known = new Map<Leg, Map<Leg, Turn>>();

  constructor(legs: Leg[]) {
    for (const leg of legs) {
      if (!this.leaving.get(leg.from)?.push(leg)) this.leaving.set(leg.from, [leg]);
    }
  }

  /** The legs that may follow `leg`. */
  after(leg: Leg): Map<Leg, Turn> {
    const turns =
      this.known.get(leg) ?? new Map(this.waysOn(leg).map((next) => [next, this.turn(leg, next)]));
    this.known.set(leg, turns);
    return turns;
  }

  straightOn(leg: Leg): Leg | undefined {
    return this.waysOn(leg).find((next) => !next.isBarred && !next.road.isDeadEnd);
  }

  /** The straightest first. */
  private waysOn(leg: Leg): Leg[] {
    const known = this.onward.get(leg);
    if (known) return known;
    const seen = [leg.to, ...leg.to.near]
      .flatMap((junction) => this.leaving.get(junction)?.slice(0, MOST_BRANCHES.seen) ?? [])
      .filter((next) => next !== leg.back)
      .map((next) => ({ next, radians: swerve(leg, next) }))
      .sort((a, b) => a.radians - b.radians);
    this.effort += seen.length;
    const taken = seen.slice(0, MOST_BRANCHES.taken).map(({ next }) => next);
    this.onward.set(leg, taken);
    return taken;
  }

  private leavesLine(leg: Leg, next: Leg): boolean {
    const isSame = (other: Leg): boolean => lineAtStart(other) === lineAtStart(leg.back);
    return !isSame(next) && this.waysOn(leg).some(isSame);
  }

  private turn(leg: Leg, next: Leg): Turn {
    const on = this.waysOn(leg).find((it) => !it.isBarred);
    const into = this.waysOn(next.back).find((it) => !it.back.isBarred)?.back;
    const least = Math.min(on ? swerve(leg, on) : Infinity, into ? swerve(into, next) : Infinity);
    const excess = swerve(leg, next) - least;
    const changes =
      Number(this.leavesLine(leg, next)) + Number(this.leavesLine(next.back, leg.back));
    const arriving = leg.back.course.near + Math.PI;
    const radians = wrapAngle(next.course.near - arriving);
    const gapMetres = apart(leg.to.point, next.from.point);
    const intoGap =
      gapMetres > AIMLESS_GAP_METRES
        ? angleBetween(arriving, bearing(leg.to.point, next.from.point))
        : 0;
    const share = wayAtStart(leg.back) === wayAtStart(next) ? DRAWN_CORNER_SHARE : 1;
    return {
      radians,
      gapMetres,
      cost: TURN_COSTS.reduce(
        (sum, { from, to, cost }) => sum + share * cost * ramp(excess, from, to),
        changes * CHANGE_COST,
      ),
      isSharp: Math.max(Math.abs(radians), intoGap) > SHARP_RADIANS && this.waysOn(leg).length > 1,
    };
  }
}
