import { CAR_LENGTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { brakingLimit, groundUnder } from '../model/car-limits';
import { approach, clamp, lerp, ramp } from '../model/scalar';
import type { Course } from './course';
import { isLettingBy } from './giving-way';
import { cautionOf, PLAN_SECONDS } from './mind';
import { nearestWithin } from './room';
import { LEAST_GAP_METRES, LEAST_SWERVE_METRES, type Neighbour, type Traffic } from './traffic';

/** m/s at which a car moves to the left of a lane, where the course was last sought. */
const driftOf = ({ chassis }: RaceWorld, course: Course, car: number, lane: number): number =>
  chassis.velocityY[car] * course.directionX(lane) -
  chassis.velocityX[car] * course.directionY(lane);

/** Whether a car ahead needs the rival's strip of road to get round a stopped one. It is let in. */
function isMerging({ rival }: RaceWorld, other: Neighbour): boolean {
  const swerve = rival.swerve[other.car];
  const reaches = Math.abs(other.across) < Math.abs(swerve) + other.touching + 1;
  return Math.abs(swerve) >= LEAST_SWERVE_METRES && swerve * other.across < 0 && reaches;
}

/** The fastest that the rival can go and still stay off a car that is in its way. */
function speedBehind(world: RaceWorld, car: number, other: Neighbour, extraMetres: number): number {
  const { chassis, controls, rival, tuning } = world;
  const brakes = brakingLimit(world, car, groundUnder(world, car).grip);
  const theirs = other.speed - controls.brake[other.car] * brakes * tuning.traffic.brakeLight;
  const headway = tuning.ai.headway * cautionOf(world, car) * chassis.speed[car];
  const spare =
    other.along - CAR_LENGTH_METRES - tuning.traffic.standingGap - headway - extraMetres;
  const squared =
    (theirs > 0 ? theirs * theirs : 0) + 2 * tuning.traffic.followBraking * brakes * spare;
  const creeping =
    spare > -tuning.traffic.swerveRoom || rival.stuckSeconds[car] > tuning.traffic.nudgeAfter;
  return Math.max(
    other.stopped && creeping ? tuning.traffic.creepSpeed : 0,
    Math.sqrt(Math.max(0, squared)),
  );
}

/** Sets the speed that the cars ahead allow. One that will be beside the rival allows any. */
export function keepDistance(
  world: RaceWorld,
  course: Course,
  traffic: Traffic,
  car: number,
): void {
  const { chassis, rival, tuning } = world;
  const lane = rival.lane[car];
  let limit = Infinity;
  if (traffic.ahead) {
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
      const seconds =
        Math.max(0, other.along - CAR_LENGTH_METRES - tuning.traffic.standingGap) /
        Math.max(other.closing, 3);
      const drift = driftOf(world, course, other.car, lane) - ownDrift;
      // It is the nose that has to clear a stopped car, and in a swerve it is well out to one side.
      const nose = other.stopped ? (pointing * CAR_LENGTH_METRES) / 2 : 0;
      const line = course.offset(lane);
      const present = offset - line - ownShift - nose;
      const drifted = present + drift * clamp(seconds, 0.2, 0.5);
      // A car that is giving way holds its half, so a change of lane round it can be counted on.
      const move = isLettingBy(world, other.car, car) ? tuning.ai.laneRate * seconds : 0;
      const lineThen = move > 0 ? approach(line, course.offset(rival.laneGoal[car]), move) : line;
      const path = lineThen + rival.shiftGoal[car];
      const planned = offset - nearestWithin(path, rival.leastOffset[car], rival.mostOffset[car]);
      // The longer there is until they meet, the more the plan counts and the less the present.
      const across = lerp(drifted, planned, ramp(seconds, 0.4, 1.5));
      const merging = isMerging(world, other);
      const inTheWay = Math.abs(across) < other.touching + LEAST_GAP_METRES;
      if (!inTheWay && !merging) continue;
      const least = inTheWay
        ? 0
        : Math.max(tuning.traffic.creepSpeed, tuning.traffic.mergingPace * other.speed);
      const extraMetres = other.stopped || merging ? tuning.traffic.swerveRoom : 0;
      const allowed = Math.max(least, speedBehind(world, car, other, extraMetres));
      if (allowed >= limit) continue;
      limit = allowed;
      rival.heldBy[car] = other.car;
    }
  }
  rival.trafficSpeed[car] = limit;
  const heldUp = limit < chassis.speed[car] + 1 && limit <= rival.targetSpeed[car] + 1;
  const seconds = rival.heldUpSeconds[car] + (heldUp ? PLAN_SECONDS : -PLAN_SECONDS / 2);
  rival.heldUpSeconds[car] = clamp(seconds, 0, 2 * tuning.ai.patience);
}
