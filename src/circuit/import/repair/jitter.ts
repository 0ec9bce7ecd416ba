import { apart } from '../../spline';
import { between, median, stepsOf, type RoutePoint } from '../route';

const FEWEST_POINTS = 24;
/** Noise changes side at two points in three or more, and a drawn line at under one in three. */
const NOISY_SWAP_SHARE = 0.45;
/** Less is rounding. More, or wider steps, is a zigzag that someone meant. */
const JITTER_METRES = { least: 0.08, most: 15 };
const WIDEST_NOISY_STEP_METRES = 70;
/** The median of the roughness below, for noise whose standard deviation is 1. */
const ROUGHNESS_PER_METRE = 1.4;
/** Where points are closer together than their noise, most steps turn back on the one before. */
const NOISY_BACKTRACK_SHARE = 0.4;
/** The median step between such points, for noise whose standard deviation is 1. */
const STEP_PER_METRE = 1.67;
const DRIFT_METRES = 8;
/** Points must stay away this many times in a row to show that the receiver has moved on. */
const PATIENCE = 3;

/** How far each point lies to the left of the line through its neighbours. */
function swerves(points: RoutePoint[]): number[] {
  return points.slice(1, -1).map((point, i) => {
    const [from, to] = [points[i], points[i + 2]];
    const area = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    return area / (apart(from, to) || 1);
  });
}

const backtracks = (points: RoutePoint[]): number =>
  points.slice(1, -1).filter(({ x, y }, i) => {
    const [from, to] = [points[i], points[i + 2]];
    return (x - from.x) * (to.x - x) + (y - from.y) * (to.y - y) < 0;
  }).length;

function noiseBetweenNeighbours(points: RoutePoint[]): number {
  const step = median(stepsOf(points));
  if (points.length < FEWEST_POINTS || step > WIDEST_NOISY_STEP_METRES) return 0;
  const isSwamped = backtracks(points) > NOISY_BACKTRACK_SHARE * points.length;
  if (isSwamped && step <= JITTER_METRES.most) return step / STEP_PER_METRE;
  const aside = swerves(points);
  const swaps = aside.filter((metres, i) => metres * aside[i + 1] < 0).length;
  // Comparing each swerve with those beside it leaves out the road's own curve.
  const roughness = aside
    .slice(1, -1)
    .map((metres, i) => Math.abs(metres - (aside[i] + aside[i + 2]) / 2));
  const metres = median(roughness) / ROUGHNESS_PER_METRE;
  const isNoise = swaps > NOISY_SWAP_SHARE * aside.length && metres <= JITTER_METRES.most;
  return isNoise && metres >= JITTER_METRES.least ? metres : 0;
}

/** The standard deviation of a route's noise in metres, or 0 for a clean line however it bends. */
export function measureJitter(points: RoutePoint[]): number {
  const close = noiseBetweenNeighbours(points);
  if (close === 0) return 0;
  // A receiver's error drifts, so fixes taken close together show only a part of it.
  const stride = Math.ceil(DRIFT_METRES / median(stepsOf(points)));
  return Math.max(close, noiseBetweenNeighbours(points.filter((_, i) => i % stride === 0)));
}

/** Replaces each run of points that stay within `radius` of their mean by that mean. */
export function mergeClusters(points: RoutePoint[], radius: number): RoutePoint[] {
  const means = [points[0]];
  let count = 1;
  for (let i = 1; i < points.length; i++) {
    const mean = means[means.length - 1];
    const lingers = points.slice(i, i + PATIENCE).some((point) => apart(point, mean) < radius);
    count = lingers ? count + 1 : 1;
    if (lingers) means[means.length - 1] = between(mean, points[i], 1 / count);
    else means.push(points[i]);
  }
  return means;
}
