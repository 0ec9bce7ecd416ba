// A recording of one lap that begins and ends off the track, and so never passes its own start.

import { apart, type Point } from '../../spline';
import { distancesAlong, gapOf, type RoutePoint } from '../route';
import { headingAt } from './ends';
import { loopBetweenEnds } from './laps';
import { evenOut, pinned } from './tangles';

/** The most of a recording that may be its ways in and out. */
const MOST_TRIMMED = { share: 0.4, metres: 2500 };
/** Less is the usual overshoot, or a wait at the line. */
const LEAST_TRIMMED_METRES = 40;
/** The track between the way out and the way in, which was never driven. */
const NECK = { mostShare: 0.08, mostMetres: 300, cosine: 0.985, detour: 1.1, stride: 3 };
/** The ways to and from one paddock are of like length. A far longer one is the lap, passing behind it. */
const BALANCE = { ratio: 3, spareMetres: 300 };
const SMOOTH = { cosine: 0.7, aimlessMetres: 12 };
/** The ways in and out merge or cross. Roads that run against each other are a hairpin's. */
const LEAST_MEETING_COSINE = -0.3;

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

function isAlong(heading: Point, from: Point, to: Point, cosine: number): boolean {
  return dot(heading, { x: to.x - from.x, y: to.y - from.y }) >= cosine * apart(from, to);
}

const isBalanced = (points: Point[], wayIn: number, wayOut: number): boolean =>
  Math.max(wayIn, wayOut) <=
  BALANCE.ratio * (Math.min(wayIn, wayOut) + gapOf(points)) + BALANCE.spareMetres;

/** Whether the end runs on into the start, as it does where a lap was timed on the track. */
function endsRunOn(points: RoutePoint[]): boolean {
  const last = points.length - 1;
  const headings = [headingAt(points, last), headingAt(points, 0)];
  const isInLine = (heading: Point): boolean =>
    gapOf(points) < SMOOTH.aimlessMetres ||
    isAlong(heading, points[last], points[0], SMOOTH.cosine);
  return dot(headings[0], headings[1]) >= SMOOTH.cosine && headings.every(isInLine);
}

/** The lap across the shortest stretch that the recording leaves and joins in one straight line. */
function acrossNeck(points: RoutePoint[]): RoutePoint[] | null {
  const along = distancesAlong(points);
  const whole = along[points.length - 1];
  const most = Math.min(MOST_TRIMMED.metres, MOST_TRIMMED.share * whole);
  const spaced = points.map((_, i) => i).filter((i) => i % NECK.stride === 0);
  const [ins, outs] = [(i: number) => along[i], (i: number) => whole - along[i]].map((trimmed) =>
    spaced
      .filter((i) => trimmed(i) >= LEAST_TRIMMED_METRES / 2 && trimmed(i) <= most)
      .map((i) => ({ i, point: points[i], heading: headingAt(points, i), trimmed: trimmed(i) })),
  );
  let best: RoutePoint[] | null = null;
  let shortest = Math.min(NECK.mostMetres, NECK.mostShare * whole);
  for (const from of outs) {
    for (const to of ins) {
      const gap = apart(from.point, to.point);
      const trimmed = from.trimmed + to.trimmed;
      if (gap >= shortest || gap < SMOOTH.aimlessMetres || trimmed > most) continue;
      if (!isBalanced(points, to.trimmed, from.trimmed)) continue;
      if (trimmed + gapOf(points) < NECK.detour * gap + LEAST_TRIMMED_METRES) continue;
      if (![from, to].every((it) => isAlong(it.heading, from.point, to.point, NECK.cosine)))
        continue;
      const neck = evenOut([pinned(from.point), to.point], Infinity).slice(0, -1);
      [best, shortest] = [[pinned(to.point), ...points.slice(to.i + 1, from.i), ...neck], gap];
    }
  }
  return best;
}

/** Null where the recording's ends are on the lap, or nothing shows where they leave it. */
export function lapFromPaddock(points: RoutePoint[], reach: number): RoutePoint[] | null {
  const along = distancesAlong(points);
  const whole = along[points.length - 1];
  const runsOn = endsRunOn(points);
  const isMeeting = (from: number, to: number, metres: number): boolean =>
    whole - metres > LEAST_TRIMMED_METRES &&
    isBalanced(points, along[from], whole - along[to]) &&
    dot(headingAt(points, from), headingAt(points, to)) >
      (runsOn ? SMOOTH.cosine : LEAST_MEETING_COSINE);
  const met = loopBetweenEnds(points, reach, MOST_TRIMMED.share, isMeeting);
  const isSeamless = met !== null && dot(headingAt(met, 0), headingAt(met, met.length - 1)) > 0.95;
  return (runsOn || isSeamless ? null : acrossNeck(points)) ?? met;
}
