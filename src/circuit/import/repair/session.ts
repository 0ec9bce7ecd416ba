// Picks the lap that stands for a recording of several.

import { coincide, footprintOf } from '../nearness';
import { gapOf, lengthOf, type RoutePoint } from '../route';
import { firstLap, type Lap } from './laps';

const MOST_LAPS = 12;
/** A receiver may be this far from where it put the same road a lap before. */
const DRIFT_METRES = 35;
/** Roads that far apart are one only if they stay so for this much of a lap. */
const DRIFT_PROOF_SHARE = 0.7;
/** Against the lap that allows for drift, a longer one has gone round twice. */
const DOUBLE_LAP_RATIO = 1.6;
const SAME_LENGTH_SHARE = 0.04;

const metresRound = ({ points }: Lap): number => lengthOf(points) + gapOf(points);

function nextLap(points: RoutePoint[], reach: number): Lap | null {
  const close = firstLap(points, reach);
  const searched = close ? points.slice(0, close.end) : points;
  const drifted = firstLap(searched, Math.max(reach, DRIFT_METRES), DRIFT_PROOF_SHARE);
  if (!close || !drifted) return close ?? drifted;
  return metresRound(close) > DOUBLE_LAP_RATIO * metresRound(drifted) ? drifted : close;
}

/**
 * The first lap that was driven again in the same way, among those of the length that most of the
 * distance went on. So it is no turn round the paddock, and does not go through the pits.
 */
export function usualLap(points: RoutePoint[], reach: number): RoutePoint[] | null {
  const laps: { points: RoutePoint[]; metres: number }[] = [];
  for (let rest = points; laps.length < MOST_LAPS;) {
    const lap = nextLap(rest, reach);
    if (!lap) break;
    laps.push({ points: lap.points, metres: metresRound(lap) });
    rest = rest.slice(lap.end);
  }
  if (laps.length === 0) return null;
  const groups = laps.map(({ metres }) =>
    laps.filter((other) => Math.abs(other.metres / metres - 1) <= SAME_LENGTH_SHARE),
  );
  const driven = (group: typeof laps): number => group.reduce((sum, it) => sum + it.metres, 0);
  const usual = groups.reduce((best, group) => (driven(group) > driven(best) ? group : best));
  const footprints = usual.map((lap) => footprintOf(lap.points, lap.metres));
  const repeated = footprints.findIndex((footprint, i) =>
    footprints.slice(i + 1).some((later) => coincide(footprint, later, reach)),
  );
  return usual[Math.max(0, repeated)].points;
}
