import type { RaceWorld } from '../../components/world';
import { clamp } from '../model/scalar';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE, type Course } from './course';
import { INTENT } from './mind';
import { nearestWithin } from './room';
import { LEAST_GAP_METRES, LEAST_SWERVE_METRES, type Neighbour, type Traffic } from './traffic';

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
  const straight = course.safeSpeed(side) > chassis.speed[car] + tuning.traffic.straightSpeed;
  if (short > 0) return short > tuning.traffic.passingShift ? 0 : side * short;
  const towed = straight && chassis.slipstream[car] > 0;
  return towed ? side * Math.min(0, beside - side * course.offset(rival.lane[car])) : 0;
}

/** Sets how far from its lane the rival must go to clear the cars that it means to get past. */
export function steerClear(world: RaceWorld, course: Course, traffic: Traffic, car: number): void {
  const { chassis, rival, tuning } = world;
  let least = -Infinity;
  let most = Infinity;
  let asked = 0;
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
      tuning.traffic.wideBerth * tuning.ai.room + 2 * LEAST_GAP_METRES,
    );
    const shift = offset + side * (other.touching + room) - course.offset(rival.lane[car]);
    // Held in line with it by a car alongside, a rival has to ask for room, whatever its lane says.
    const bound = side > 0 ? rival.mostOffset[car] : rival.leastOffset[car];
    const toGo = side * (offset - chassis.offset[car]) + other.touching + LEAST_GAP_METRES + room;
    const penned = side * (bound - offset) < other.touching + LEAST_GAP_METRES;
    if (penned && toGo > 0 && !other.alongside) asked = side * Math.max(LEAST_SWERVE_METRES, toGo);
    if (side > 0) least = Math.max(least, shift);
    else most = Math.min(most, shift);
  }
  const wanted =
    quarry && !quarry.stopped && rival.laneGoal[car] !== RACING_LANE
      ? passingShift(world, course, car, quarry)
      : 0;
  rival.shiftGoal[car] = nearestWithin(wanted, least, most);
  rival.swerve[car] =
    rival.intent[car] === INTENT.avoid ? asked || swerveLeft(world, course, car) : 0;
}

/** Metres to the left that the car has still to move. The shift is known once the lane is reached. */
function swerveLeft({ chassis, rival }: RaceWorld, course: Course, car: number): number {
  const clearPath = course.seek(chassis.lapDistance[car]).offset(rival.laneGoal[car]);
  const goalShift = rival.lane[car] * rival.laneGoal[car] > 0.8 ? rival.shiftGoal[car] : 0;
  return clearPath + goalShift - chassis.offset[car];
}
