import { cos, hypot, sin } from '../../../systems/model/trig';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import type { Point } from '../spline';
import type { Route } from './route';

export interface Position {
  latitude: number;
  longitude: number;
}

/** WGS 84, the ellipsoid of GPS and of every format read here. */
const EQUATOR_RADIUS_METRES = 6378137;
const ECCENTRICITY_SQUARED = 0.00669437999014;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Some files count longitude from 0 to 360. */
const MOST_DEGREES = { latitude: 90, longitude: 360 } as const;

export function checkPosition(at: Position, numbering: Route['numbering'], origin: number): void {
  for (const axis of ['latitude', 'longitude'] as const) {
    if (Math.abs(at[axis]) <= MOST_DEGREES[axis]) continue;
    const place = message('import.place', { numbering, origin });
    throw new BadInput(message('import.offGlobe', { role: axis, place, value: String(at[axis]) }));
  }
}

/** From the Earth's centre: towards the given meridian, east of it, and along the axis. */
function inSpace({ latitude, longitude }: Position, meridian: number): [number, number, number] {
  const rise = sin(latitude * RADIANS_PER_DEGREE);
  const radius = EQUATOR_RADIUS_METRES / Math.sqrt(1 - ECCENTRICITY_SQUARED * rise * rise);
  const fromAxis = radius * cos(latitude * RADIANS_PER_DEGREE);
  const turn = (longitude - meridian) * RADIANS_PER_DEGREE;
  return [fromAxis * cos(turn), fromAxis * sin(turn), radius * (1 - ECCENTRICITY_SQUARED) * rise];
}

/**
 * Metres east and north of `centre`, on the plane that touches the Earth there. Going through
 * space makes the antimeridian and the poles as ordinary as anywhere else.
 */
export function projectionAround(centre: Position): (position: Position) => Point {
  const [centreOut, , centreUp] = inSpace(centre, centre.longitude);
  const tilt = centre.latitude * RADIANS_PER_DEGREE;
  const [sinTilt, cosTilt] = [sin(tilt), cos(tilt)];
  return (position) => {
    const [out, east, up] = inSpace(position, centre.longitude);
    const north = (up - centreUp) * cosTilt - (out - centreOut) * sinTilt;
    // The true distance keeps a stray point on the far side of the Earth from landing nearby.
    const direct = hypot(hypot(out - centreOut, up - centreUp), east);
    const flat = hypot(east, north);
    return flat > 0
      ? { x: (east * direct) / flat, y: (north * direct) / flat }
      : { x: direct, y: 0 };
  };
}

/** The position of middle latitude, which unlike the first or the mean is never a stray one. */
export const centreOf = (positions: readonly Position[]): Position =>
  positions.toSorted((a, b) => a.latitude - b.latitude)[positions.length >> 1];
