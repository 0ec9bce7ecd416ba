// The compiler's curve passes through every point, so between sparse ones it would bow the straights.

import { clamp } from '../../../../systems/model/scalar';
import { atan2, cos, sin } from '../../../../systems/model/trig';
import { message } from '../../../formats/message';
import { after, before } from '../../loop';
import { apart, polygonThrough, spanAt, splineThrough, type Span } from '../../spline';
import { between, type Repaired, type Route, type RoutePoint } from '../route';

/**
 * A side that would bow by more than `bowMetres` is held straight. A corner beside it is cut by an
 * arc if it turns by more than `cutRadians`. Otherwise the road swings out a little to pass through
 * the corner's very point, as a survey asks.
 */
const RULES = {
  survey: { bowMetres: 3, cutRadians: 1.9 },
  map: { bowMetres: 1.5, cutRadians: 0.01 },
};
/** A swing starts this far from its corner, which takes it about 3 m off the side. */
const SWING = { metreRadians: 38, leastMetres: 25, mostShare: 0.35 };
/** Sides and turns that match their neighbours' to within this ratio are points on one curve. */
const EVEN_CURVE = { ratio: 1.6, sharpestTurn: 0.8 };
/** A rounded corner misses its point by this much, which leaves the point on the road. */
const CUT_METRES = 4;
const LEAST_RADIUS_METRES = 10;
const LONGEST_ENTRY_METRES = 60;
const ARC_STEP_RADIANS = 0.25;
/** Two corners share the side between them, and leave a little of it straight. */
const SIDE_SHARE = 0.47;

const tan = (angle: number): number => sin(angle) / cos(angle);

function bowOf(span: Span): number {
  const [from, , , to] = span;
  const offsets = [0.25, 0.5, 0.75].map(
    (t) =>
      (to.x - from.x) * (spanAt(span, 'y', t) - from.y) -
      (to.y - from.y) * (spanAt(span, 'x', t) - from.x),
  );
  return Math.max(...offsets.map(Math.abs)) / apart(from, to);
}

const areAlike = (a: number, b: number): boolean =>
  a / b > 1 / EVEN_CURVE.ratio && a / b < EVEN_CURVE.ratio;

/** An odd number of points on the circular arc that leaves one side and joins the next. */
function arc(from: RoutePoint, corner: RoutePoint, to: RoutePoint, turn: number): RoutePoint[] {
  const angle = Math.abs(turn);
  const wanted = Math.max(
    Math.min(LONGEST_ENTRY_METRES, CUT_METRES / tan(angle / 4)),
    LEAST_RADIUS_METRES * Math.abs(tan(angle / 2)),
  );
  const entry = Math.min(wanted, SIDE_SHARE * Math.min(apart(from, corner), apart(corner, to)));
  const start = between(corner, from, entry / apart(from, corner));
  const heading = atan2(corner.y - from.y, corner.x - from.x);
  const radius = entry / tan(turn / 2);
  const pieces = 2 * Math.ceil(angle / (2 * ARC_STEP_RADIANS));
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const turned = heading + (turn * piece) / pieces;
    return {
      ...corner,
      x: start.x + radius * (sin(turned) - sin(heading)),
      y: start.y - radius * (cos(turned) - cos(heading)),
    };
  });
}

/** A side that takes the whole turn at one end bows by about this share of its length, per radian. */
const BOW_PER_RADIAN = 0.2;

function sidesToHold(loop: RoutePoint[], bowMetres: number): boolean[] {
  const count = loop.length;
  const { chords, turns } = polygonThrough(loop);
  const isOnCurve = (i: number): boolean =>
    Math.abs(turns[i]) < EVEN_CURVE.sharpestTurn && areAlike(chords[before(i, count)], chords[i]);
  const isCurve = (i: number, next = after(i, count)): boolean =>
    isOnCurve(i) && isOnCurve(next) && areAlike(turns[i], turns[next]);
  const isHeld = splineThrough(loop).map((span, i) => !isCurve(i) && bowOf(span) > bowMetres);
  // Holding a side hands the turn at each of its ends to the next side, which may bow in its place.
  const queue = isHeld.flatMap((held, i) => (held ? [i] : []));
  for (const i of queue) {
    const [last, next] = [before(i, count), after(i, count)];
    for (const [side, turn] of [
      [last, turns[i]],
      [next, turns[next]],
    ]) {
      const bow = BOW_PER_RADIAN * chords[side] * Math.abs(turn);
      if (isHeld[side] || isCurve(side) || bow <= bowMetres) continue;
      isHeld[side] = true;
      queue.push(side);
    }
  }
  return isHeld;
}

export function roundCorners(loop: RoutePoint[], source: Route['source']): Repaired {
  const { bowMetres, cutRadians } = RULES[source === 'survey' ? source : 'map'];
  const count = loop.length;
  const { chords: sides, turns } = polygonThrough(loop);
  const isHeld = sidesToHold(loop, bowMetres);
  const corners = loop.map((point, i) =>
    (isHeld[before(i, count)] || isHeld[i]) && Math.abs(turns[i]) > cutRadians
      ? arc(loop[before(i, count)], point, loop[after(i, count)], turns[i])
      : [point],
  );
  const swingShare = (corner: number, side: number): number[] => {
    const metres = Math.max(SWING.leastMetres, SWING.metreRadians / Math.abs(turns[corner]));
    return corners[corner].length > 1 ? [] : [clamp(metres / sides[side], 0, SWING.mostShare)];
  };
  const guides = (i: number): RoutePoint[] =>
    [...swingShare(i, i), 0.5, ...swingShare(after(i, count), i).map((share) => 1 - share)].map(
      (share) => between(loop[i], loop[after(i, count)], share),
    );
  const points = corners.flatMap((corner, i) => (isHeld[i] ? [...corner, ...guides(i)] : corner));
  const line = corners[0].length >> 1;
  const held = isHeld.filter(Boolean).length;
  return {
    points: [...points.slice(line), ...points.slice(0, line)],
    notes: held > 0 ? [message('import.rounded', { count: held })] : [],
  };
}
