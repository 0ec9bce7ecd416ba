// Finds the laps among a drawing's lines.

import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { apart, type Point } from '../../spline';
import { attempt } from '../attempt';
import { place, type Drawing, type PlacedLine } from '../drawing';
import { repairRoute } from '../repair';
import { lengthOf, type Route } from '../route';
import { distance } from '../words';
import { findGaps, JOIN_METRES, looseEnds, placeKey } from './gaps';
import { roadsOf, type Road } from './graph';
import { journeysOf, routeAlong } from './journeys';
import { routeOf } from './lap';
import { offerLoops } from './offer';
import { findLoops } from './search';
import { describer, isMapped, SEARCHES, type Way } from './tags';

const MOST_LINES = 20_000;
const MOST_JOURNEYS = 12;

/** The journeys that hold a lap, the longest lap first. */
function lapsAlong(journeys: PlacedLine[][]): Route[] {
  return journeys
    .map(routeAlong)
    .map((route) => ({ route, metres: lengthOf(route.points) }))
    .sort((a, b) => b.metres - a.metres)
    .slice(0, MOST_JOURNEYS)
    .flatMap(({ route }) => {
      const lap = attempt(() => repairRoute(route));
      return lap instanceof BadInput ? [] : [{ route, metres: lengthOf(lap.points) }];
    })
    .sort((a, b) => b.metres - a.metres)
    .map(({ route }) => route);
}

/** The journeys that no road branches from and no loop takes. Only those may have a gap closed. */
function journeysApart(lines: PlacedLine[], roads: Road[], inLoops: Road[]): PlacedLine[][] {
  if (lines.every(isMapped)) return [];
  const ends = roads.flatMap((road) => road.ends).sort((a, b) => a.id - b.id);
  const forks = ends.filter((end, i) => end === ends[i + 2]).map(({ point }) => point);
  const taken = new Set([...forks, ...inLoops.flatMap(({ points }) => points)].map(placeKey));
  return journeysOf(lines).filter((journey) =>
    journey.every((line) => !isMapped(line) && !line.points.some((it) => taken.has(placeKey(it)))),
  );
}

function routesThrough(lines: PlacedLine[], ways: Way[], starts: Point[]): Route[] {
  const joined = findGaps(ways);
  const roads = roadsOf(joined.ways, joined.gaps);
  const loops = findLoops(roads);
  if (loops.length === 0) return lapsAlong(journeysApart(lines, roads, []));
  const { laps, pitLanes } = offerLoops(loops, roads);
  const routes = laps.map((lap) => routeOf(lap, { starts, pitLanes, main: laps[0] }));
  const inLoops = new Set(loops.flatMap(({ legs }) => legs.map(({ road }) => road)));
  const apartFromLoops = lapsAlong(journeysApart(lines, roads, [...inLoops]));
  const isLonger = (route: Route): boolean => lengthOf(route.points) > laps[0].metres;
  return [
    ...apartFromLoops.filter(isLonger),
    ...routes,
    ...apartFromLoops.filter((it) => !isLonger(it)),
  ];
}

/** Names the longest line's end that comes nearest to another, without reaching it. */
function refuseNetwork(ways: Way[]): never {
  const lengths = new Map(ways.map((way) => [way, lengthOf(way.points)]));
  const ends = looseEnds(ways)
    .sort((a, b) => (lengths.get(b.way) ?? 0) - (lengths.get(a.way) ?? 0))
    .slice(0, 500)
    .map(({ point }) => point);
  const [nearest] = ends
    .map((end) => ({
      origin: end.origin,
      metres: Math.min(...ends.filter((it) => it !== end).map((it) => apart(it, end))),
    }))
    .filter(({ metres }) => metres > JOIN_METRES && metres < Infinity)
    .sort((a, b) => a.metres - b.metres);
  if (!nearest) throw new BadInput(message('import.noLoop'));
  const { origin, metres } = nearest;
  throw new BadInput(message('import.notJoined', { origin, gap: distance(metres) }));
}

function lapsAmong(lines: PlacedLine[], ways: Way[], starts: Point[]): Route[] {
  const journeys = journeysOf(lines);
  if (lines.every(({ shape }) => shape === 'timed track')) {
    const laps = journeys.length === 1 ? journeys.map(routeAlong) : lapsAlong(journeys);
    if (laps.length > 0) return laps;
  }
  if (lines.length === 1 && !isMapped(lines[0])) return [routeAlong(lines)];
  return routesThrough(lines, ways, starts);
}

/** The laps that a drawing offers, the likeliest first. Throws BadInput if it has none. */
export function routesIn(drawing: Drawing): Route[] {
  const drawn = drawing.lines.filter(({ positions }) => positions.length > 0);
  if (drawn.length === 0) throw new BadInput(message(drawing.wanted));
  let ways: Way[] = [];
  for (const isSearched of SEARCHES) {
    const kept = drawn.filter(isSearched);
    if (kept.length === ways.length) continue;
    if (kept.length > MOST_LINES) {
      throw new BadInput(message('import.tooManyLines', { count: kept.length }));
    }
    const { lines, starts } = place(drawing, kept);
    ways = lines.map(describer());
    const routes = lapsAmong(lines, ways, starts);
    if (routes.length === 0) continue;
    return routes.map((route) => ({
      ...route,
      name: route.name ?? drawing.title,
      notes: [...(drawing.notes ?? []), ...route.notes],
    }));
  }
  if (ways.length === 0) throw new BadInput(message('import.noRoads'));
  return refuseNetwork(ways);
}
