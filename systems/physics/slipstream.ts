import type { Circuit } from '../../components/circuit';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { gapAlong, sampleAt } from '../model/lap-position';
import { lerp, ramp } from '../model/scalar';

/** Cosine of the widest angle between two cars that are heading the same way. */
const SAME_WAY = 0.9;
/** A barrier changes course gradually, so the line of sight is tested at every other sample. */
const SIGHT_STRIDE = 2;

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
  const { furthest, minSpeed } = tuning.slipstream;
  if (chassis.intangible[leader] || chassis.forwardSpeed[leader] <= minSpeed) return false;
  if (forwardX[leader] * forwardX[car] + forwardY[leader] * forwardY[car] < SAME_WAY) return false;

  const gap = gapAlong(circuit, lapDistance[car], lapDistance[leader]);
  if (Math.abs(gap) > 2 * furthest) return false;
  const first = sampleAt(circuit, lapDistance[gap > 0 ? car : leader]);
  const samples = Math.floor(Math.abs(gap) / circuit.spacing);
  return inSight(circuit, first, samples, x[car], y[car], x[leader] - x[car], y[leader] - y[car]);
}

/** Metres to the nearest car whose wake this one is in, or Infinity. */
function gapToTow(world: RaceWorld, car: number): number {
  const { standings } = world;
  const { x, y, forwardX, forwardY } = world.chassis;
  const { nearest, furthest, halfWidth } = world.tuning.slipstream;
  let gap = Infinity;
  const carX = x[car];
  const carY = y[car];
  // This runs for every pair of cars, so the cheap tests come first. From the back of the field, the
  // nearest leader is usually met first, and the others need no line of sight.
  for (let i = standings.length - 1; i >= 0; i--) {
    const leader = standings[i];
    const dx = x[leader] - carX;
    const dy = y[leader] - carY;
    const behind = dx * forwardX[leader] + dy * forwardY[leader];
    if (!(behind >= nearest && behind <= furthest && behind < gap)) continue;
    if (Math.abs(dy * forwardX[leader] - dx * forwardY[leader]) > halfWidth) continue;
    if (tows(world, leader, car)) gap = behind;
  }
  return gap;
}

export function updateSlipstream(world: RaceWorld, car: number): void {
  const { chassis } = world;
  const { minSpeed, delay, nearest, furthest, farPull } = world.tuning.slipstream;
  const towable = chassis.forwardSpeed[car] > minSpeed && !chassis.intangible[car];
  const gap = towable ? gapToTow(world, car) : Infinity;
  const inWake = gap < Infinity;
  chassis.wakeSeconds[car] = inWake ? chassis.wakeSeconds[car] + TICK_SECONDS : 0;
  const pulled = inWake && chassis.wakeSeconds[car] >= delay;
  chassis.slipstream[car] = pulled ? lerp(1, farPull, ramp(gap, nearest, furthest)) : 0;
}
