import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { isBlockage } from '../model/blockage';
import { gapAlong, poseAt, reachAlong, sampleAt } from '../model/lap-position';
import { placeCar } from '../model/placement';
import { wrap } from '../model/scalar';
import { nextLineDistance } from './gates';

/** The gap all round at which a car counts as clear of another. */
const CLEARANCE_METRES = 0.5;
/** A full grid, queued behind a roadblock, is shorter than this. */
const QUEUE_METRES = 200;

/** Puts a car on the road, at rest, facing forwards, and holds it there. */
export function recover(world: RaceWorld, car: number): void {
  const { chassis, checkpoint, circuit } = world;
  const racing = !checkpoint.finished[car] && !checkpoint.retired[car];
  const pastLine = racing ? checkpoint.raceDistance[car] - nextLineDistance(world, car) : 0;
  const setback = Math.max(0, pastLine) + world.tuning.race.recoverySetback;
  const distance = wrap(chassis.lapDistance[car] - setback, circuit.lengthMetres);

  // On the half of the road that the racing line is not using.
  const i = sampleAt(circuit, distance);
  const room = Math.min(circuit.left.edge[i], circuit.right.edge[i]) - CAR_WIDTH_METRES;
  const aside = Math.max(0, Math.min(room, 1.5 * CAR_WIDTH_METRES));
  const offset = circuit.lines.racing.offset[i] > 0 ? -aside : aside;
  placeCar(world, car, poseAt(circuit, distance, offset), { distance, offset });

  chassis.intangible[car] = 1;
  checkpoint.holdTicks[car] = Math.round(world.tuning.race.recoveryHold * TICKS_PER_SECOND);
  checkpoint.wrongWaySeconds[car] = 0;
  if (!racing) return;
  checkpoint.raceDistance[car] -= setback;
  checkpoint.recoveries[car]++;
  world.events.push({ kind: 'recovery', at: (world.clock.tick + 1) / TICKS_PER_SECOND, car });
}

/** Whether one of car `a`'s own two axes separates it from car `b`. */
function separated({ chassis }: RaceWorld, a: number, b: number): boolean {
  const { x, y, forwardX, forwardY } = chassis;
  const parallel = Math.abs(forwardX[a] * forwardX[b] + forwardY[a] * forwardY[b]);
  const crosswise = Math.abs(forwardX[a] * forwardY[b] - forwardY[a] * forwardX[b]);
  const along = Math.abs((x[b] - x[a]) * forwardX[a] + (y[b] - y[a]) * forwardY[a]);
  const across = Math.abs((y[b] - y[a]) * forwardX[a] - (x[b] - x[a]) * forwardY[a]);
  const length = (CAR_LENGTH_METRES * (1 + parallel) + CAR_WIDTH_METRES * crosswise) / 2;
  const width = (CAR_WIDTH_METRES * (1 + parallel) + CAR_LENGTH_METRES * crosswise) / 2;
  return along > length + CLEARANCE_METRES || across > width + CLEARANCE_METRES;
}

function isClearOfOthers(world: RaceWorld, car: number): boolean {
  const { chassis, checkpoint, circuit } = world;
  const here = chassis.lapDistance[car];
  return world.cars.every(
    (other) =>
      other === car ||
      checkpoint.finished[other] ||
      Math.abs(gapAlong(circuit, here, chassis.lapDistance[other])) > reachAlong(circuit, here) ||
      separated(world, car, other) ||
      separated(world, other, car),
  );
}

function isBehindBlockage(world: RaceWorld, car: number): boolean {
  const { chassis, circuit } = world;
  return world.cars.some((other) => {
    const gap = gapAlong(circuit, chassis.lapDistance[car], chassis.lapDistance[other]);
    return gap > 0 && gap < QUEUE_METRES && isBlockage(world, other);
  });
}

/** A recovered car touches nobody until it is past whatever stopped it, and clear of all others. */
export const canTurnSolid = (world: RaceWorld, car: number): boolean =>
  !isBehindBlockage(world, car) && isClearOfOthers(world, car);
