// A circuit is planned as a polygon with rounded corners, so it always closes, and is made of true
// straights and arcs as a surveyor would set them out.

import { atan2, cos, hypot, sin, wrapAngle } from '../../../systems/model/trig';
import { after, before } from '../loop';
import type { Point } from '../spline';

export interface Corner extends Point {
  /** Metres. It shrinks where the sides are too short for it. */
  radius: number;
}

/** The main straight runs from the last corner to the first. */
export type Plan = readonly Corner[];

/** A corner as it is built, and the straight that follows it. */
export interface Bend {
  centre: Point;
  /** Negative for a turn to the right. */
  radius: number;
  /** Radians: the heading on the way in, and how far it turns to the left. */
  heading: number;
  turn: number;
  straightMetres: number;
}

const LEAST_RADIUS_METRES = 16;
const LEAST_STRAIGHT_METRES = 8;
const LEAST_TURN = 0.2;

const tan = (angle: number): number => sin(angle) / cos(angle);

/** Null if a corner comes out too tight to race, or too slight to notice. */
export function bendsOf(plan: Plan): Bend[] | null {
  const count = plan.length;
  const sides = plan.map(({ x, y }, i) => {
    const next = plan[after(i, count)];
    return { metres: hypot(next.x - x, next.y - y), heading: atan2(next.y - y, next.x - x) };
  });
  const turns = sides.map(({ heading }, i) => wrapAngle(heading - sides[before(i, count)].heading));
  const wanted = plan.map(({ radius }, i) => radius * Math.abs(tan(turns[i] / 2)));
  // A side that is too short gives its nearer-fitting corner all that it asks, up to a half.
  const share = (corner: number, other: number, side: number): number => {
    const room = sides[side].metres - LEAST_STRAIGHT_METRES;
    return Math.min(wanted[corner], Math.max(room / 2, room - wanted[other]));
  };
  const cuts = plan.map((_, i) =>
    Math.min(share(i, after(i, count), i), share(i, before(i, count), before(i, count))),
  );
  const radii = cuts.map((cut, i) => cut / tan(turns[i] / 2));
  const isSound = (turn: number, i: number): boolean =>
    Math.abs(turn) >= LEAST_TURN && radii[i] * Math.sign(turn) >= LEAST_RADIUS_METRES;
  if (!turns.every(isSound)) return null;
  return plan.map(({ x, y }, i) => {
    const { heading } = sides[before(i, count)];
    const alongX = cos(heading);
    const alongY = sin(heading);
    return {
      centre: {
        x: x - cuts[i] * alongX - radii[i] * alongY,
        y: y - cuts[i] * alongY + radii[i] * alongX,
      },
      radius: radii[i],
      heading,
      turn: turns[i],
      straightMetres: sides[i].metres - cuts[i] - cuts[after(i, count)],
    };
  });
}

export const arcMetres = ({ radius, turn }: Bend): number => radius * turn;

export const lapMetres = (bends: readonly Bend[]): number =>
  bends.reduce((sum, bend) => sum + arcMetres(bend) + bend.straightMetres, 0);

/** A place on the centre line, with the unit vector of its direction. */
export interface Station extends Point {
  alongX: number;
  alongY: number;
}

/** The place so many metres past the start of a bend, on its arc or on the straight beyond. */
export function stationOn(bend: Bend, metres: number): Station {
  const { centre, radius } = bend;
  const round = Math.min(metres, arcMetres(bend));
  const heading = bend.heading + round / radius;
  const alongX = cos(heading);
  const alongY = sin(heading);
  return {
    x: centre.x + radius * alongY + (metres - round) * alongX,
    y: centre.y - radius * alongX + (metres - round) * alongY,
    alongX,
    alongY,
  };
}

export const STATION_METRES = 6;

/** The centre line in even steps of about STATION_METRES, from the start of the first bend. */
export function stationsOf(bends: readonly Bend[]): Station[] {
  const lap = lapMetres(bends);
  const step = lap / Math.round(lap / STATION_METRES);
  const stations: Station[] = [];
  let at = step / 2;
  for (const bend of bends) {
    const arc = arcMetres(bend);
    for (; at < arc; at += step) stations.push(stationOn(bend, at));
    const { x, y, alongX, alongY } = stationOn(bend, arc);
    for (at -= arc; at < bend.straightMetres; at += step) {
      stations.push({ x: x + at * alongX, y: y + at * alongY, alongX, alongY });
    }
    at -= bend.straightMetres;
  }
  return stations;
}
