import type { DrivingLine } from '../../../components/circuit';
import { after, curvatures, limitSlope, steps } from '../loop';
import type { Road } from '../road';
import { linearise } from './cost';
import { createLoopSolver, type LoopSystem } from './loop-system';
import { gripOn } from './pace';
import { firstPrices, reprice } from './prices';

/** The offsets, in metres left of the centre line, that a line must stay strictly between. */
export interface Lane {
  low: Float64Array;
  high: Float64Array;
}

/** How hard each bound of the lane pushes on each point, in seconds per metre. */
type Pushes = Lane;

const ROUNDS = 18;
/** A line whose curvature still changes by this much, in 1/m, gets more rounds at the same prices. */
const SETTLED_CURVATURE = 0.008;
const MOST_ROUNDS = 60;
/** Until then the line is too far from its shape for its own prices to mean anything. */
const FIRST_PRICED_ROUND = 4;
/** Seconds. The bounds repel the line by this over its distance from them, less each round. */
const FIRST_REPULSION = 1e-2;
const LAST_REPULSION = 2e-5;
const REPULSION_DECAY = 0.5;
/** A point goes at most this share of the way to a bound in one round. */
const BOLDNESS = 0.9;
/** The linear model of a step holds only while it turns the line by less than this. */
const MOST_SWING_RADIANS = 0.2;
/** Neighbours that take different shares of a step kink the line, by at most these metres. */
const MOST_KINK_METRES = 0.05;

function lineAt(road: Road, offset: Float64Array): DrivingLine {
  const x = new Float64Array(road.count);
  const y = new Float64Array(road.count);
  for (let i = 0; i < road.count; i++) {
    x[i] = road.x[i] - road.tangentY[i] * offset[i];
    y[i] = road.y[i] + road.tangentX[i] * offset[i];
  }
  const step = steps(x, y);
  return { offset, x, y, curvature: curvatures(x, y, step), step };
}

function repel(
  system: LoopSystem,
  offset: Float64Array,
  lane: Lane,
  pushes: Pushes,
  repulsion: number,
): void {
  for (let i = 0; i < offset.length; i++) {
    const below = offset[i] - lane.low[i];
    const above = lane.high[i] - offset[i];
    system.diagonal[i] += pushes.low[i] / below + pushes.high[i] / above;
    system.right[i] += repulsion / below - repulsion / above;
  }
}

/** Each corner takes as much of the step as it has room for, so none waits for another. */
function stride(
  change: Float64Array,
  { offset, step }: DrivingLine,
  lane: Lane,
  pushes: Pushes,
  repulsion: number,
): void {
  const shares = new Float64Array(offset.length);
  let furthest = 1;
  for (let i = 0; i < offset.length; i++) {
    const room = change[i] > 0 ? lane.high[i] - offset[i] : offset[i] - lane.low[i];
    const swing = Math.abs(change[after(i, offset.length)] - change[i]) / step[i];
    shares[i] = Math.min(1, (BOLDNESS * room) / Math.abs(change[i]), MOST_SWING_RADIANS / swing);
    furthest = Math.max(furthest, Math.abs(change[i]));
  }
  limitSlope(shares, MOST_KINK_METRES / furthest);
  for (let i = 0; i < offset.length; i++) {
    const low = (repulsion - pushes.low[i] * change[i]) / (offset[i] - lane.low[i]);
    const high = (repulsion + pushes.high[i] * change[i]) / (lane.high[i] - offset[i]);
    pushes.low[i] = Math.max(low, (1 - BOLDNESS) * pushes.low[i]);
    pushes.high[i] = Math.max(high, (1 - BOLDNESS) * pushes.high[i]);
    offset[i] += shares[i] * change[i];
  }
}

const hasSettled = (last: Float64Array, curvature: Float64Array): boolean =>
  curvature.every((now, i) => Math.abs(now - last[i]) < SETTLED_CURVATURE);

/**
 * The fastest line within a lane, by a primal-dual interior-point method. It takes a bounded number
 * of rounds, each linear in the lap's length, and gives the same bits in every engine.
 */
export function solveLine(road: Road, lane: Lane, onRound: (share: number) => void): DrivingLine {
  const grip = gripOn(road.surface);
  const solve = createLoopSolver(road.count);
  const [diagonal, next, afterNext, right] = [0, 1, 2, 3].map(() => new Float64Array(road.count));
  const system = { diagonal, next, afterNext, right };
  const offset = lane.low.map((low, i) => (low + lane.high[i]) / 2);
  const firstPush = offset.map((middle, i) => FIRST_REPULSION / (middle - lane.low[i]));
  const pushes = { low: firstPush, high: firstPush.slice() };
  let repulsion = FIRST_REPULSION;
  let line = lineAt(road, offset);
  const prices = firstPrices(road.count);
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    if (round >= FIRST_PRICED_ROUND && round <= ROUNDS) reprice(prices, line, grip);
    linearise(road, line, prices, system);
    repel(system, offset, lane, pushes, repulsion);
    solve(system);
    stride(system.right, line, lane, pushes, repulsion);
    const last = line.curvature;
    line = lineAt(road, offset);
    repulsion = Math.max(LAST_REPULSION, repulsion * REPULSION_DECAY);
    if (round <= ROUNDS) onRound(round / ROUNDS);
    if (round >= ROUNDS && hasSettled(last, line.curvature)) break;
  }
  return line;
}
