import type { Circuit } from '../../components/circuit';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { gapAlong, sampleAt } from '../model/lap-position';
import { lerp, ramp } from '../model/scalar';

/** A barrier changes course gradually, so the line of sight is tested at every other sample. */
const SIGHT_STRIDE = 2;
/** The search takes every pair of cars, and gaps between them change slowly. */
const SEARCH_TICKS = 4;

/** Whether the straight line from (x, y) along (dx, dy) stays inside the barriers of a stretch. */
function inSight(
  circuit: Circuit,
  first: number,
  samples: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): boolean {
  const { count, tangentX, tangentY, x: centreX, y: centreY } = circuit;
  const left = circuit.left.barrier;
  const right = circuit.right.barrier;
  for (let k = SIGHT_STRIDE; k <= samples; k += SIGHT_STRIDE) {
    const i = first + k < count ? first + k : first + k - count;
    const along = dx * tangentX[i] + dy * tangentY[i];
    const offset = (dx * (y - centreY[i]) - dy * (x - centreX[i])) / along;
    if (!(offset < left[i] && -offset < right[i])) return false;
  }
  return true;
}

/** Whether a leader that is in line and in range leaves a wake that reaches the car. */
function tows({ chassis, circuit, tuning }: RaceWorld, leader: number, car: number): boolean {
  const { x, y, forwardX, forwardY, lapDistance } = chassis;
  const { furthest, minSpeed, sameWay } = tuning.slipstream;
  if (chassis.intangible[leader] || chassis.forwardSpeed[leader] <= minSpeed) return false;
  if (forwardX[leader] * forwardX[car] + forwardY[leader] * forwardY[car] < sameWay) return false;

  const gap = gapAlong(circuit, lapDistance[car], lapDistance[leader]);
  if (Math.abs(gap) > 2 * furthest) return false;
  const first = sampleAt(circuit, lapDistance[gap > 0 ? car : leader]);
  const samples = Math.floor(Math.abs(gap) / circuit.spacing);
  return inSight(circuit, first, samples, x[car], y[car], x[leader] - x[car], y[leader] - y[car]);
}

/** Takes the leader's wake for the car's tow, if it is in it and none is nearer. */
function offerWake(world: RaceWorld, gaps: Float64Array, leader: number, car: number): void {
  const { x, y, forwardX, forwardY } = world.chassis;
  const { nearest, furthest, halfWidth } = world.tuning.slipstream;
  const dx = x[leader] - x[car];
  const dy = y[leader] - y[car];
  const behind = dx * forwardX[leader] + dy * forwardY[leader];
  if (!(behind >= nearest && behind <= furthest && behind < gaps[car])) return;
  const aside = Math.abs(dy * forwardX[leader] - dx * forwardY[leader]);
  if (aside <= halfWidth && tows(world, leader, car)) gaps[car] = behind;
}

/** Fills in, for each car, the metres to the nearest car whose wake it is in, or Infinity. */
function findTows(world: RaceWorld, gaps: Float64Array): void {
  const { standings } = world;
  const { x, y } = world.chassis;
  const { furthest, halfWidth } = world.tuning.slipstream;
  const squaredRange = furthest * furthest + halfWidth * halfWidth;
  // This runs for every pair of cars, so the cheap test comes first. Going up the standings, the
  // nearest leader is usually met first, and the others need no line of sight.
  for (let i = 0; i < standings.length; i++) {
    const car = standings[i];
    gaps[car] = Infinity;
    for (let j = i - 1; j >= 0; j--) {
      const other = standings[j];
      const dx = x[other] - x[car];
      const dy = y[other] - y[car];
      if (!(dx * dx + dy * dy <= squaredRange)) continue;
      offerWake(world, gaps, other, car);
      // A lapped car tows the one that is catching it.
      offerWake(world, gaps, car, other);
    }
  }
}

/** Sets every car's tow for a tick. */
export function updateSlipstreams(world: RaceWorld): void {
  const { cars, chassis, clock } = world;
  const { minSpeed, delay, nearest, furthest, farPull } = world.tuning.slipstream;
  const gaps = chassis.towMetres;
  if (clock.tick % SEARCH_TICKS === 0) findTows(world, gaps);
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    const inWake =
      gaps[car] < Infinity && chassis.forwardSpeed[car] > minSpeed && !chassis.intangible[car];
    chassis.wakeSeconds[car] = inWake ? chassis.wakeSeconds[car] + TICK_SECONDS : 0;
    const pulled = inWake && chassis.wakeSeconds[car] >= delay;
    chassis.slipstream[car] = pulled ? lerp(1, farPull, ramp(gaps[car], nearest, furthest)) : 0;
  }
}
