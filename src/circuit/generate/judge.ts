// The judge has a racing line and a car of its own. The game's are better, but they are tuned from
// release to release, and a different verdict would turn a seed into a different circuit.

import { clamp } from '../../../systems/model/scalar';
import { TAU } from '../../../systems/model/trig';
import { after, before, curvatures, steps } from '../loop';
import { apart } from '../spline';
import { lapMetres, stationsOf, type Bend, type Station } from './plan';

/** SI units. */
const CAR = { grip: 15, pull: 7, topSpeed: 50 };
const LINE_PLAY_METRES = 5.5;
const RELAXATIONS = 120;

/** The line of least bending within the road, found by easing each point in turn. */
function racingLine(stations: readonly Station[]): { x: Float64Array; y: Float64Array } {
  const count = stations.length;
  const x = Float64Array.from(stations, (station) => station.x);
  const y = Float64Array.from(stations, (station) => station.y);
  const eased = (axis: Float64Array, last: number, next: number): number =>
    (4 * (axis[last] + axis[next]) - axis[before(last, count)] - axis[after(next, count)]) / 6;
  for (let round = 0; round < RELAXATIONS; round++) {
    for (let i = 0; i < count; i++) {
      const last = before(i, count);
      const next = after(i, count);
      const leftX = -stations[i].alongY;
      const leftY = stations[i].alongX;
      const wanted =
        (eased(x, last, next) - stations[i].x) * leftX +
        (eased(y, last, next) - stations[i].y) * leftY;
      const offset = clamp(wanted, -LINE_PLAY_METRES, LINE_PLAY_METRES);
      x[i] = stations[i].x + offset * leftX;
      y[i] = stations[i].y + offset * leftY;
    }
  }
  return { x, y };
}

function speedsOn(stations: readonly Station[]): Float64Array {
  const { x, y } = racingLine(stations);
  const step = steps(x, y);
  const count = step.length;
  const squared = curvatures(x, y, step).map((bend) =>
    Math.min(CAR.topSpeed * CAR.topSpeed, CAR.grip / Math.abs(bend)),
  );
  for (let k = 0; k < 2 * count; k++) {
    const [i, j] = [k % count, count - 1 - (k % count)];
    const [next, last] = [after(i, count), before(j, count)];
    squared[next] = Math.min(squared[next], squared[i] + 2 * CAR.pull * step[i]);
    squared[last] = Math.min(squared[last], squared[j] + 2 * CAR.grip * step[last]);
  }
  return squared.map(Math.sqrt);
}

/** Each run of slowing down, in m/s, starting with the one at the end of the main straight. */
function brakings(speeds: Float64Array, start: number): { from: number; to: number }[] {
  const found: { from: number; to: number }[] = [];
  for (let k = 0; k < speeds.length; k++) {
    const i = (start + k) % speeds.length;
    const [from, to] = [speeds[i], speeds[after(i, speeds.length)]];
    if (to >= from) continue;
    const open = found.at(-1);
    if (open?.to === from) open.to = to;
    else found.push({ from, to });
  }
  return found.filter(({ from, to }) => from - to > 1);
}

/** The area that the road encloses, as a share of that of a circle with the same lap. */
function roundness(stations: readonly Station[], lap: number): number {
  const twiceArea = stations.reduce((sum, { x, y }, i) => {
    const next = stations[after(i, stations.length)];
    return sum + x * next.y - y * next.x;
  }, 0);
  return (TAU * Math.abs(twiceArea)) / (lap * lap);
}

/** The greatest distance across the circuit. One that is folded into its infield has a small one. */
function spanMetres(stations: readonly Station[]): number {
  const some = stations.filter((_, i) => i % 4 === 0);
  return Math.max(...some.map((a) => Math.max(...some.map((b) => apart(a, b)))));
}

/** It is no blob and no stick, and has a second straight and a long, fast corner. */
function looksDesigned(bends: readonly Bend[], stations: readonly Station[]): boolean {
  const lap = lapMetres(bends);
  return (
    lap >= 1150 &&
    bends.slice(0, -1).some(({ straightMetres }) => straightMetres >= 100) &&
    bends.some(({ radius, turn }) => Math.abs(radius) >= 50 && Math.abs(turn) >= 1) &&
    roundness(stations, lap) <= 0.36 &&
    spanMetres(stations) <= 0.315 * lap
  );
}

/** The main straight ends in a place to pass, and the lap has both hard stops and fast corners. */
export function isWorthRacing(bends: readonly Bend[]): boolean {
  const lap = lapMetres(bends);
  const stations = stationsOf(bends);
  if (!looksDesigned(bends, stations)) return false;
  const speeds = speedsOn(stations);
  const midStraight = 1 - bends[bends.length - 1].straightMetres / 2 / lap;
  const stops = brakings(speeds, Math.floor(midStraight * stations.length));
  const hardStops = stops.filter(({ from, to }) => from - to >= 14);
  const mean = speeds.reduce((sum, speed) => sum + speed, 0) / speeds.length;
  return (
    stops[0].from - stops[0].to >= 24 &&
    hardStops.length >= 3 &&
    stops.some(({ to }) => to >= 27) &&
    mean >= 29
  );
}
