import type { Side } from '../../systems/model/barriers';
import { clamp } from '../../systems/model/scalar';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { isCrossing, refuseOverlap, type Crossing } from './crossings';
import { after, before, blurred, limitSlope } from './loop';
import { neighboursWithin } from './neighbours';
import type { Road } from './road';

/** Metres out from the centre line, on each side, once the road has been fitted to its room. */
export type Sides = Record<Side, { edge: Float64Array; barrier: Float64Array }>;

/** A barrier stops short of the line that parts two roads by this much, or by the share if more. */
const SET_BACK = { metres: 0.8, share: 0.04 };
/** Metres sideways per metre along: where room runs out, and where the file changes the width. */
const SQUEEZE_SLOPE = 0.3;
const WIDENING_SLOPE = 1;
const NARROWEST_METRES = { side: 0.8, road: 4.8 };
/** A road has turned back once the way along it is this many times the straight line. */
const TURNED_BACK = 1.5;

/**
 * How far each sample's normal runs before its points are nearer to another sample. Inside a corner
 * that is the radius. Between two roads it is midway between their edges, so that a wide road is
 * not trimmed for a narrow neighbour. Normals cut short of this never meet, so no barrier can knot.
 */
function measureRoom(road: Road, crossings: Crossing[], ample: number): Record<Side, Float64Array> {
  const { x, y, tangentX, tangentY, count, spacing, halfWidth } = road;
  const left = new Float64Array(count).fill(ample);
  const right = new Float64Array(count).fill(ample);
  const near = neighboursWithin(road, 2 * ample);
  for (let i = 0; i < count; i++) {
    const others = near(i);
    for (let k = 0; k < others.length; k++) {
      const j = others[k];
      const toX = x[j] - x[i];
      const toY = y[j] - y[i];
      const squared = toX * toX + toY * toY;
      const leftwards = toY * tangentX[i] - toX * tangentY[i];
      const along = Math.min(Math.abs(j - i), count - Math.abs(j - i)) * spacing;
      let bias = 0;
      if (along * along > TURNED_BACK * TURNED_BACK * squared) {
        const ours = leftwards > 0 ? halfWidth.left : halfWidth.right;
        const theirs = toX * tangentY[j] > toY * tangentX[j] ? halfWidth.left : halfWidth.right;
        const most = 0.8 * Math.sqrt(squared);
        bias = clamp(theirs[j] - ours[i], -most, most);
      }
      const closing = 2 * (Math.abs(leftwards) + bias);
      const room = leftwards > 0 ? left : right;
      if (squared - bias * bias >= room[i] * closing) continue;
      if (!isCrossing(crossings, i, j, count)) room[i] = (squared - bias * bias) / closing;
    }
  }
  return { left, right };
}

/** Rounds off the point of each dip, and raises nothing. */
function blunted(values: Float64Array): Float64Array {
  const count = values.length;
  const lowest = values.map((m, i) =>
    Math.min(values[before(i, count)], m, values[after(i, count)]),
  );
  return blurred(lowest, 1);
}

function fitSide(road: Road, side: Side, room: Float64Array, runoff: number): Sides[Side] {
  const setBack = room.map((metres) => metres - Math.max(SET_BACK.metres, SET_BACK.share * metres));
  const limit = blunted(limitSlope(setBack, SQUEEZE_SLOPE * road.spacing));
  const wanted = road.halfWidth[side];
  const barrier = wanted.map((metres, i) => Math.min(metres + runoff, limit[i]));
  limitSlope(barrier, WIDENING_SLOPE * road.spacing);
  return { edge: wanted.map((metres, i) => Math.min(metres, barrier[i])), barrier };
}

/** Where room is short the run-off shrinks first, and then the road's edge is trimmed. */
export function fitSides(road: Road, crossings: Crossing[], runoff: number): Sides {
  const { halfWidth } = road;
  const widest = halfWidth.left.reduce((most, m, i) => Math.max(most, m, halfWidth.right[i]), 0);
  const ample = (widest + runoff + 2 * SET_BACK.metres) / (1 - SET_BACK.share);
  const room = measureRoom(road, crossings, ample);
  const hasSpace = (side: Side): boolean => room[side].some((m, i) => m > halfWidth[side][i] + 0.1);
  if (!hasSpace('left') || !hasSpace('right')) {
    throw new BadInput(message('circuit.noInfield'));
  }
  const left = fitSide(road, 'left', room.left, runoff);
  const right = fitSide(road, 'right', room.right, runoff);
  const pinched = left.barrier.findIndex(
    (metres, i) =>
      Math.min(metres, right.barrier[i]) < NARROWEST_METRES.side ||
      left.edge[i] + right.edge[i] < NARROWEST_METRES.road,
  );
  if (pinched >= 0) refuseOverlap(road, pinched);
  return { left, right };
}
