import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { isRival } from '../model/drivers';
import { gapAlong, sampleAt } from '../model/lap-position';
import { DRIVE_SECONDS, INTENT } from './mind';
import type { Tracking } from './steering';

const STANDSTILL_SPEED = 1;
const UNDER_WAY_SPEED = 2;
/** Stopping and moving off again takes this long on loose ground, and is no stall. */
const PULL_AWAY_SECONDS = 1;
/** A `turn` beyond this is not going to fit if a barrier is already close ahead. */
const SHARP_TURN = 0.8;

/** Whether a barrier lies within `metres` of the car's centre, ahead or (negative) behind. */
function barrierWithin({ chassis, circuit }: RaceWorld, car: number, metres: number): boolean {
  const i = sampleAt(circuit, chassis.lapDistance[car]);
  const leftward =
    chassis.forwardY[car] * circuit.tangentX[i] - chassis.forwardX[car] * circuit.tangentY[i];
  const offset = chassis.offset[car] + leftward * metres;
  return offset > circuit.left.barrier[i] || -offset > circuit.right.barrier[i];
}

function carBehind({ cars, chassis }: RaceWorld, car: number): boolean {
  for (const other of cars) {
    const x = chassis.x[other] - chassis.x[car];
    const y = chassis.y[other] - chassis.y[car];
    const behind = -(x * chassis.forwardX[car] + y * chassis.forwardY[car]);
    const aside = Math.abs(y * chassis.forwardX[car] - x * chassis.forwardY[car]);
    const near = behind > 1 && behind < CAR_LENGTH_METRES + 1 && aside < CAR_WIDTH_METRES;
    if (near && !chassis.intangible[other]) return true;
  }
  return false;
}

/** Whether the car is on new ground, and either gathering speed or going well, however heavy it is. */
function isUnderWay({ chassis, rival }: RaceWorld, car: number, gained: number): boolean {
  if (gained <= rival.furthestMetres[car]) return false;
  rival.furthestMetres[car] = gained;
  const speed = chassis.speed[car];
  if (speed <= Math.min(rival.bestSpeed[car], UNDER_WAY_SPEED)) return false;
  rival.bestSpeed[car] = speed;
  return true;
}

/** Asks for a recovery, on the same terms as a player, once the car has long made no progress. */
export function watchProgress(world: RaceWorld, car: number): void {
  const { chassis, circuit, command, rival, tuning } = world;
  const gained = gapAlong(circuit, rival.progressDistance[car], chassis.lapDistance[car]);
  if (!isUnderWay(world, car, gained)) rival.stuckSeconds[car] += DRIVE_SECONDS;
  if (gained > tuning.ai.progress) startAfresh(world, car);
  else if (rival.stuckSeconds[car] > tuning.ai.recoverAfter) command.recover[car] = 1;
}

export function startAfresh({ chassis, rival }: RaceWorld, car: number): void {
  rival.progressDistance[car] = chassis.lapDistance[car];
  rival.stuckSeconds[car] = rival.reverseSeconds[car] = 0;
  rival.furthestMetres[car] = rival.bestSpeed[car] = 0;
  rival.stalledSeconds[car] = -PULL_AWAY_SECONDS / 2;
}

/** A rival ahead will soon move on, and backing away from it would only block those behind. */
function isQueueing(world: RaceWorld, car: number): boolean {
  const { rival, tuning } = world;
  const ahead = rival.heldBy[car];
  if (rival.trafficSpeed[car] >= STANDSTILL_SPEED || !isRival(world, ahead)) return false;
  return (
    rival.intent[ahead] !== INTENT.reverse && rival.stuckSeconds[car] < tuning.traffic.queueSeconds
  );
}

/**
 * Backs out of a standstill, or makes the middle leg of a three-point turn, swinging the nose towards
 * the road. While it does, it overrides the other controls.
 */
export function backOut(world: RaceWorld, car: number, tracking: Tracking): void {
  const { chassis, command, rival, tuning } = world;
  const speed = chassis.speed[car];
  const askew = Math.abs(tracking.turn) > SHARP_TURN;
  if (rival.reverseSeconds[car] <= 0) {
    const pullingAway = rival.bestSpeed[car] > 0 && speed > rival.bestSpeed[car];
    const stalled = speed < STANDSTILL_SPEED && !pullingAway && !isQueueing(world, car);
    const counting = stalled || rival.stalledSeconds[car] < 0;
    rival.stalledSeconds[car] = counting ? rival.stalledSeconds[car] + DRIVE_SECONDS : 0;
    const cornered = askew && barrierWithin(world, car, CAR_LENGTH_METRES * 0.8);
    if (!cornered && rival.stalledSeconds[car] < tuning.ai.reverseAfter) return;
    rival.reverseSeconds[car] = tuning.ai.reverseSeconds;
    rival.stalledSeconds[car] = -PULL_AWAY_SECONDS;
  }
  rival.reverseSeconds[car] -= DRIVE_SECONDS;
  const backing = chassis.forwardSpeed[car] < -STANDSTILL_SPEED;
  const longEnough = tuning.ai.reverseSeconds - rival.reverseSeconds[car] > tuning.ai.leastReverse;
  const noRoom = barrierWithin(world, car, -CAR_LENGTH_METRES * 0.8) || carBehind(world, car);
  if ((longEnough && !askew) || (backing && noRoom)) rival.reverseSeconds[car] = 0;

  rival.intent[car] = INTENT.reverse;
  command.throttle[car] = command.nitro[car] = 0;
  command.brake[car] = backing && speed > tuning.ai.reverseSpeed ? 0 : 1;
  if (chassis.forwardSpeed[car] < STANDSTILL_SPEED) command.steer[car] *= -1;
}
