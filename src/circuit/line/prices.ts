import type { DrivingLine } from '../../../components/circuit';
import { after, before, blurred } from '../loop';
import { flyingLap, LIMIT, PULL, spareGrip } from './pace';

/** Share of the grip. At the very limit, spare grip changes infinitely fast with curvature. */
const LEAST_SPARE = 0.2;
/** Prices to start from, which give a line between the shortest and the straightest. */
const FIRST = { length: 1 / 30, bend: 30 };
/** Bends are free to a car at top speed, but a line priced so would be too twitchy to follow. */
const LEAST = { length: 0.004, bend: 8 };
/** A point mass can turn on the spot and a car cannot, so bends grow dear as they near full lock. */
const LOCK = { radiusMetres: 7, bend: 20, most: 10 };
/** An exact price spikes at each apex, and a line that chases the spikes never settles. */
const SPREAD_SAMPLES = 4;
const SHARE_TAKEN = 0.14;

/** Seconds that each point adds to the lap: per metre, and per metre of curvature squared. */
export interface Prices {
  length: Float64Array;
  bend: Float64Array;
}

/**
 * The lap time's derivatives, found by handing the worth of each point's speed back to whatever
 * limited it. A bend before a long straight comes out dear, which is what makes an apex late.
 */
function priceLine(line: DrivingLine, grip: Float64Array): Prices {
  const { curvature, step } = line;
  const count = step.length;
  const { squared, limit, slowest } = flyingLap(line, grip);
  const length = new Float64Array(count);
  const bend = new Float64Array(count);
  // Seconds saved per unit of speed squared.
  const worth = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const tightness = curvature[i] * curvature[i] * LOCK.radiusMetres * LOCK.radiusMetres;
    bend[i] = LOCK.bend * Math.min(tightness * tightness, LOCK.most);
    length[i] = 1 / Math.sqrt(squared[i]);
    worth[i] = (step[i] * length[i]) / (2 * squared[i]);
  }
  const handBack = (from: number, to: number, between: number, most: number): void => {
    const spare = spareGrip(grip[to], squared[to], curvature[to]);
    const steepness = spare < most ? squared[to] / Math.max(spare, LEAST_SPARE * grip[to]) : 0;
    length[between] -= 2 * worth[from] * Math.min(most, spare);
    bend[to] += worth[from] * steepness * squared[to];
    const kept = 1 - 2 * step[between] * steepness * curvature[to] * curvature[to];
    worth[to] += worth[from] * Math.max(0, kept);
  };
  for (let k = 0, i = slowest; k < count; k++, i = after(i, count)) {
    if (limit[i] === LIMIT.braking) handBack(i, after(i, count), i, Infinity);
  }
  for (let k = 0, i = before(slowest, count); k < count; k++, i = before(i, count)) {
    const last = before(i, count);
    if (limit[i] === LIMIT.pulling) handBack(i, last, last, PULL);
    if (limit[i] !== LIMIT.cornering) continue;
    const radius = squared[i] / grip[i];
    bend[i] += (worth[i] * squared[i] * radius * radius) / (2 * step[i]);
  }
  return { length, bend };
}

export const firstPrices = (count: number): Prices => ({
  length: new Float64Array(count).fill(FIRST.length),
  bend: new Float64Array(count).fill(FIRST.bend),
});

/** Moves `prices` part of the way to those of `line`. */
export function reprice(prices: Prices, line: DrivingLine, grip: Float64Array): void {
  const exact = priceLine(line, grip);
  const bend = blurred(blurred(exact.bend, SPREAD_SAMPLES), SPREAD_SAMPLES);
  const length = blurred(exact.length, SPREAD_SAMPLES);
  for (let i = 0; i < grip.length; i++) {
    prices.bend[i] += SHARE_TAKEN * (bend[i] + LEAST.bend - prices.bend[i]);
    prices.length[i] += SHARE_TAKEN * (Math.max(LEAST.length, length[i]) - prices.length[i]);
  }
}
