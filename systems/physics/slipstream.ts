import type { Circuit } from '../../components/circuit';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { gapAlong, sampleAt } from '../model/lap-position';
import { lerp, ramp } from '../model/scalar';

/** Cosine of the widest angle between two cars that are heading the same way. */
const SAME_WAY = 0.9;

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
  for (let k = 1; k <= samples; k++) {
    const i = (first + k) % circuit.count;
    const along = dx * circuit.tangentX[i] + dy * circuit.tangentY[i];
    const offset = (dx * (y - circuit.y[i]) - dy * (x - circuit.x[i])) / along;
    if (!(offset < circuit.left.barrier[i] && -offset < circuit.right.barrier[i])) return false;
  }
  return true;
}

/** The strength of the leader's wake where the car is, from 0 to 1. */
function wake({ chassis, circuit, tuning }: RaceWorld, car: number, leader: number): number {
  const { nearest, furthest, halfWidth, minSpeed, farPull } = tuning.slipstream;
  const forwardX = chassis.forwardX[leader];
  const forwardY = chassis.forwardY[leader];
  const dx = chassis.x[leader] - chassis.x[car];
  const dy = chassis.y[leader] - chassis.y[car];
  const behind = dx * forwardX + dy * forwardY;
  if (!(behind >= nearest && behind <= furthest)) return 0;
  if (Math.abs(dy * forwardX - dx * forwardY) > halfWidth) return 0;
  if (chassis.intangible[leader] || chassis.forwardSpeed[leader] <= minSpeed) return 0;
  if (forwardX * chassis.forwardX[car] + forwardY * chassis.forwardY[car] < SAME_WAY) return 0;

  const gap = gapAlong(circuit, chassis.lapDistance[car], chassis.lapDistance[leader]);
  if (Math.abs(gap) > 2 * furthest) return 0;
  const first = sampleAt(circuit, chassis.lapDistance[gap > 0 ? car : leader]);
  const samples = Math.floor(Math.abs(gap) / circuit.spacing);
  if (!inSight(circuit, first, samples, chassis.x[car], chassis.y[car], dx, dy)) return 0;
  return lerp(1, farPull, ramp(behind, nearest, furthest));
}

export function updateSlipstream(world: RaceWorld, car: number): void {
  const { chassis } = world;
  const { minSpeed, delay } = world.tuning.slipstream;
  let strongest = 0;
  if (chassis.forwardSpeed[car] > minSpeed && !chassis.intangible[car]) {
    for (const leader of world.cars) strongest = Math.max(strongest, wake(world, car, leader));
  }
  chassis.wakeSeconds[car] = strongest > 0 ? chassis.wakeSeconds[car] + TICK_SECONDS : 0;
  chassis.slipstream[car] = chassis.wakeSeconds[car] >= delay ? strongest : 0;
}
