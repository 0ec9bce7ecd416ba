import { CAR_LENGTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { brakingLimit, groundOf } from '../model/car-limits';
import { clamp, lerp, ramp } from '../model/scalar';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE, type Course } from './course';
import { cautionOf, INTENT, PLAN_SECONDS } from './mind';
import { safeSpeed } from './pedals';
import { nearestWithin } from './steering';
import type { Neighbour, Traffic } from './traffic';

/** How far ahead a neighbour's sideways drift is allowed for. */
const DRIFT_SECONDS = 0.45;
/** A rival that is crowded gives way by no more than this at a time. */
const MOST_FLINCH_METRES = 2;
/** A car that would be passed any closer than this is in the way. */
const LEAST_GAP_METRES = 0.25;
/** A car any further across the chosen half than this cannot be passed there. */
export const MOST_PASSING_SHIFT = 2.5;
/** The road is straight while the limit is this far above the car's speed. */
const STRAIGHT_SPEED = 12;
/** Share of the brakes counted on when closing on a car. */
const FOLLOW_BRAKING = 0.72;
/** A brake light is read as the speed that the car will have lost in this time. */
const BRAKE_LIGHT_SECONDS = 0.25;
/** Steering round a stopped car takes some road and some motion. */
const SWERVE_METRES = 4;
const CREEP_SPEED = 4;
/** A rival that falls in behind a car keeps at least this share of that car's speed. */
const MERGING_PACE = 0.8;
/** A car that is still in the way after this long is eased aside. */
const NUDGE_AFTER_SECONDS = 5;

/** m/s at which a car moves to the left of a lane, where the course was last sought. */
const driftOf = ({ chassis }: RaceWorld, course: Course, car: number, lane: number): number =>
  chassis.velocityY[car] * course.directionX(lane) -
  chassis.velocityX[car] * course.directionY(lane);

/** 1 to go left of a stopped car and -1 to go right: on the road if a car fits, else on the verge. */
function sideToPass(world: RaceWorld, course: Course, car: number, other: Neighbour): number {
  const offset = world.chassis.offset[other.car];
  const fit = (side: number): number =>
    Number(course.reach(side, false) - side * offset > other.touching + LEAST_GAP_METRES) +
    Number(course.reach(side, true) - side * offset > other.touching + LEAST_GAP_METRES);
  const roomier = fit(LEFT_LANE) - fit(RIGHT_LANE);
  return (roomier || course.offset(world.rival.laneGoal[car]) - offset) > 0 ? 1 : -1;
}

/**
 * The shift that takes the rival just wide of the car that it is passing. On a straight it goes no
 * wider than that, to stay in the tow.
 */
function passingShift(world: RaceWorld, course: Course, car: number, other: Neighbour): number {
  const { chassis, rival, tuning } = world;
  const side = rival.laneGoal[car];
  course.seek(chassis.lapDistance[other.car]);
  const offset = side * chassis.offset[other.car];
  const road = course.reach(side, false) - offset;
  if (road < other.touching + LEAST_GAP_METRES) return 0;
  const beside = offset + Math.min(road, other.touching + tuning.ai.room);
  const short = beside - side * course.offset(side);
  const straight = safeSpeed(world, course, car, side) > chassis.speed[car] + STRAIGHT_SPEED;
  if (short > 0) return short > MOST_PASSING_SHIFT ? 0 : side * short;
  const towed = straight && chassis.slipstream[car] > 0;
  return towed ? side * Math.min(0, beside - side * course.offset(rival.lane[car])) : 0;
}

/** Sets how far from its lane the rival must go to clear the cars that it means to get past. */
export function steerClear(world: RaceWorld, course: Course, traffic: Traffic, car: number): void {
  const { chassis, rival, tuning } = world;
  let least = -Infinity;
  let most = Infinity;
  let quarry: Neighbour | null = null;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (other.passing && other.along < (quarry ? quarry.along : Infinity)) quarry = other;
    if (!other.stopped || other.along < 0) continue;
    course.seek(chassis.lapDistance[other.car]);
    const offset = chassis.offset[other.car];
    const side = other.alongside ? -Math.sign(other.across) : sideToPass(world, course, car, other);
    const road = course.reach(side, false) - side * offset;
    const room = clamp(
      road - other.touching,
      2 * LEAST_GAP_METRES,
      1.4 * tuning.ai.room + 2 * LEAST_GAP_METRES,
    );
    const shift = offset + side * (other.touching + room) - course.offset(rival.lane[car]);
    if (side > 0) least = Math.max(least, shift);
    else most = Math.min(most, shift);
  }
  const wanted =
    quarry && !quarry.stopped && rival.laneGoal[car] !== RACING_LANE
      ? passingShift(world, course, car, quarry)
      : 0;
  rival.shiftGoal[car] = nearestWithin(wanted, least, most);
  rival.swerve[car] = 0;
  if (rival.intent[car] !== INTENT.avoid) return;
  const clearPath = course.seek(chassis.lapDistance[car]).offset(rival.laneGoal[car]);
  const goalShift = rival.lane[car] * rival.laneGoal[car] > 0.8 ? rival.shiftGoal[car] : 0;
  rival.swerve[car] = clearPath + goalShift - chassis.offset[car];
}

/** Whether a car ahead needs the rival's strip of road to get round a stopped one. It is let in. */
function isMerging({ rival }: RaceWorld, other: Neighbour): boolean {
  const swerve = rival.swerve[other.car];
  const reaches = Math.abs(other.across) < Math.abs(swerve) + other.touching + 1;
  return Math.abs(swerve) > 1.2 && swerve * other.across < 0 && reaches;
}

/** Sets the strip of road that is the rival's while other cars are alongside. */
export function leaveRoom(world: RaceWorld, traffic: Traffic, car: number): void {
  const { chassis, rival, tuning } = world;
  let least = -Infinity;
  let most = Infinity;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (!other.alongside) continue;
    const side = other.across < 0 ? 1 : -1;
    // A car that is coming across is believed more than one that is moving away.
    const coming = side * other.drift * DRIFT_SECONDS;
    const wanted = other.touching + tuning.ai.room + (coming > 0 ? coming : coming / 2);
    const move = Math.min(wanted - Math.abs(other.across), MOST_FLINCH_METRES);
    if (side > 0) least = Math.max(least, chassis.offset[car] + move);
    else most = Math.min(most, chassis.offset[car] - move);
  }
  rival.leastOffset[car] = least;
  rival.mostOffset[car] = most;
}

/** The fastest that the rival can go and still stay off a car that is in its way. */
function speedBehind(world: RaceWorld, car: number, other: Neighbour, extraMetres: number): number {
  const { chassis, controls, rival, tuning } = world;
  const brakes = brakingLimit(world, car, groundOf(tuning, chassis.surface[car]).grip);
  const theirs = other.speed - controls.brake[other.car] * brakes * BRAKE_LIGHT_SECONDS;
  const headway = tuning.ai.headway * cautionOf(world, car) * chassis.speed[car];
  const spare = other.along - CAR_LENGTH_METRES - 1 - headway - extraMetres;
  const squared = (theirs > 0 ? theirs * theirs : 0) + 2 * FOLLOW_BRAKING * brakes * spare;
  const creeping = spare > -SWERVE_METRES || rival.stuckSeconds[car] > NUDGE_AFTER_SECONDS;
  return Math.max(other.stopped && creeping ? CREEP_SPEED : 0, Math.sqrt(Math.max(0, squared)));
}

/** Sets the speed that the cars ahead allow. One that will be beside the rival allows any. */
export function keepDistance(
  world: RaceWorld,
  course: Course,
  traffic: Traffic,
  car: number,
): void {
  const { chassis, rival } = world;
  const lane = rival.lane[car];
  let limit = Infinity;
  if (traffic.count > 0) {
    course.seek(chassis.lapDistance[car]);
    const ownShift = chassis.offset[car] - course.offset(lane);
    const ownDrift = driftOf(world, course, car, lane);
    const pointing =
      chassis.forwardY[car] * course.directionX(lane) -
      chassis.forwardX[car] * course.directionY(lane);
    for (let i = 0; i < traffic.count; i++) {
      const other = traffic.neighbours[i];
      if (other.along <= 0) continue;
      course.seek(chassis.lapDistance[other.car]);
      const offset = chassis.offset[other.car];
      const seconds = Math.max(0, other.along - CAR_LENGTH_METRES - 1) / Math.max(other.closing, 3);
      const drift = driftOf(world, course, other.car, lane) - ownDrift;
      // It is the nose that has to clear a stopped car, and in a swerve it is well out to one side.
      const nose = other.stopped ? (pointing * CAR_LENGTH_METRES) / 2 : 0;
      const present = offset - course.offset(lane) - ownShift - nose;
      const drifted = present + drift * clamp(seconds, 0.2, 0.5);
      // The longer there is until they meet, the more the plan counts and the less the present.
      const path = course.offset(lane) + rival.shiftGoal[car];
      const planned = offset - nearestWithin(path, rival.leastOffset[car], rival.mostOffset[car]);
      const across = lerp(drifted, planned, ramp(seconds, 0.4, 1.5));
      const merging = isMerging(world, other);
      const inTheWay = Math.abs(across) < other.touching + LEAST_GAP_METRES;
      if (!inTheWay && !merging) continue;
      const least = inTheWay ? 0 : Math.max(CREEP_SPEED, MERGING_PACE * other.speed);
      limit = Math.min(
        limit,
        Math.max(
          least,
          speedBehind(world, car, other, other.stopped || merging ? SWERVE_METRES : 0),
        ),
      );
    }
  }
  rival.trafficSpeed[car] = limit;
  const heldUp = limit < chassis.speed[car] + 1 && limit <= rival.targetSpeed[car] + 1;
  const seconds = rival.heldUpSeconds[car] + (heldUp ? PLAN_SECONDS : -PLAN_SECONDS / 2);
  rival.heldUpSeconds[car] = clamp(seconds, 0, 2 * world.tuning.ai.patience);
}
