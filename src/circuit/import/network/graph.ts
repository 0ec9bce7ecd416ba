// Cuts and joins a venue's lines into roads that run from one junction to the next.

import { apart } from '../../spline';
import type { RoutePoint } from '../route';
import { placeKey, type Gap } from './gaps';
import type { Layout, Way } from './tags';

export interface Junction {
  id: number;
  point: RoutePoint;
  /** Other junctions that are only a small gap away. */
  near: Set<Junction>;
}

/** Each pair is of metres driven forwards, and backwards. */
export interface Road {
  id: number;
  ends: [Junction, Junction];
  points: RoutePoint[];
  /** The way of each step between its points. */
  ways: Way[];
  metres: number;
  /** It leads only to other dead ends, and so is on no loop. */
  isDeadEnd: boolean;
  /** Its metres, each weighed by its way's merit. */
  worth: number;
  pitMetres: number;
  wrongWayMetres: [number, number];
  asDrawnMetres: [number, number];
  /** The metres under each name, and in each layout. */
  belongs: Map<string | Layout, number>;
}

interface Place extends Junction {
  steps: Step[];
}

/** Lines that lie on each other, as a relation and its members do, share their steps. */
interface Step {
  ends: [Place, Place];
  uses: { way: Way; from: Place }[];
  isTaken: boolean;
}

function placesOf(ways: Way[], gaps: Gap[]): Place[] {
  const places = new Map<string, Place>();
  const placeAt = (point: RoutePoint): Place => {
    const key = placeKey(point);
    const place = places.get(key) ?? { id: places.size, point, near: new Set(), steps: [] };
    places.set(key, place);
    return place;
  };
  const steps = new Map<string, Step>();
  for (const way of ways) {
    way.points.map(placeAt).reduce((from, to) => {
      if (from === to) return to;
      const key = from.id < to.id ? `${from.id} ${to.id}` : `${to.id} ${from.id}`;
      const step = steps.get(key) ?? { ends: [from, to], uses: [], isTaken: false };
      if (step.uses.push({ way, from }) === 1) {
        steps.set(key, step);
        for (const place of step.ends) place.steps.push(step);
      }
      return to;
    });
  }
  for (const [a, b] of gaps.map((gap) => gap.map(placeAt))) {
    if (a === b) continue;
    a.near.add(b);
    b.near.add(a);
  }
  return [...places.values()];
}

function addStep(road: Road, { uses }: Step, from: Place, to: Place): void {
  const metres = apart(from.point, to.point);
  const ways = uses.map(({ way }) => way);
  const signed = uses.filter(({ way }) => way.isOneWay);
  const sides = (signed.length > 0 ? signed : uses).map((use) => (use.from === from ? 0 : 1));
  const way = ways.find(({ name, layouts }) => name !== layouts[0]?.name) ?? ways[0];
  road.points.push(to.point);
  road.ways.push(way);
  road.metres += metres;
  road.worth += metres * ways.reduce((most, { merit }) => Math.max(most, merit), 0);
  if (ways.some(({ isPitLane }) => isPitLane)) road.pitMetres += metres;
  if (sides.every((side) => side === sides[0])) {
    road.asDrawnMetres[sides[0]] += metres;
    if (signed.length > 0) road.wrongWayMetres[1 - sides[0]] += metres;
  }
  for (const group of new Set([way.name, ...ways.flatMap(({ layouts }) => layouts)])) {
    if (group) road.belongs.set(group, (road.belongs.get(group) ?? 0) + metres);
  }
}

const isJunction = ({ steps, near }: Place): boolean => steps.length !== 2 || near.size > 0;

function follow(start: Place, first: Step, id: number): Road {
  const road: Road = {
    id,
    ends: [start, start],
    points: [start.point],
    ways: [],
    belongs: new Map(),
    metres: 0,
    isDeadEnd: false,
    worth: 0,
    pitMetres: 0,
    wrongWayMetres: [0, 0],
    asDrawnMetres: [0, 0],
  };
  for (let [from, step] = [start, first]; ;) {
    const to = step.ends[step.ends[0] === from ? 1 : 0];
    step.isTaken = true;
    addStep(road, step, from, to);
    road.ends[1] = to;
    if (to === start || isJunction(to)) return road;
    [from, step] = [to, to.steps[to.steps[0] === step ? 1 : 0]];
  }
}

function markDeadEnds(roads: Road[]): void {
  const meeting = new Map<Junction, Road[]>();
  for (const road of roads) {
    for (const end of road.ends) if (!meeting.get(end)?.push(road)) meeting.set(end, [road]);
  }
  const unchecked = [...meeting.keys()];
  for (const junction of unchecked) {
    const open = meeting.get(junction)?.filter(({ isDeadEnd }) => !isDeadEnd) ?? [];
    if (open.length !== 1 || junction.near.size > 0) continue;
    open[0].isDeadEnd = true;
    unchecked.push(...open[0].ends);
  }
}

export function roadsOf(ways: Way[], gaps: Gap[]): Road[] {
  const places = placesOf(ways, gaps);
  const roads: Road[] = [];
  // What is left after the junctions is rings that meet nothing.
  for (const place of [...places.filter(isJunction), ...places]) {
    for (const step of place.steps)
      if (!step.isTaken) roads.push(follow(place, step, roads.length));
  }
  markDeadEnds(roads);
  return roads;
}
