// Help for a person: bounds on their command, which the input system applies.

import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import {
  brakingLimit,
  fullLockCurvature,
  groundUnder,
  lateralGrip,
  topSpeed,
} from '../model/car-limits';
import { withdrawHelp } from '../model/enlist';
import { gapAlong } from '../model/lap-position';
import { approach, clamp, ramp } from '../model/scalar';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE, type Course } from './course';
import { DRIVE_SECONDS } from './mind';
import { driftThreshold, gripShare } from './pedals';

const LEAST_LOOK_AHEAD_METRES = 5;
/** Cosine of the angle to the racing line beyond which a car is crossing the road. */
const CROSSING = 0.7;

/** The curvatures, in 1/m and positive to the left, between which a car stays on the road. */
export class Corridor {
  least = 0;
  most = 0;
}

/** The curvature of the arc from the car to the point beside the sample last sought. */
function arcTo(world: RaceWorld, course: Course, car: number, side: number): number {
  const { chassis, circuit, tuning } = world;
  const i = course.sample;
  const offset = side * Math.max(0, course.reach(side, false) - tuning.assists.margin);
  const x = circuit.x[i] - circuit.tangentY[i] * offset - chassis.x[car];
  const y = circuit.y[i] + circuit.tangentX[i] * offset - chassis.y[car];
  const rolling = chassis.forwardSpeed[car] > tuning.assists.leastSpeed;
  const goingX = rolling ? chassis.velocityX[car] / chassis.speed[car] : chassis.forwardX[car];
  const goingY = rolling ? chassis.velocityY[car] / chassis.speed[car] : chassis.forwardY[car];
  const leftward = goingX * y - goingY * x;
  // An edge that is further aside than ahead is in nobody's way.
  if (side * leftward > Math.abs(goingX * x + goingY * y)) return side * Infinity;
  return (2 * leftward) / (x * x + y * y + 1e-6);
}

/** Looks at both edges near by and further on. Where the two disagree, the nearer wins. */
function findCorridor(world: RaceWorld, course: Course, car: number, corridor: Corridor): void {
  const { chassis, tuning } = world;
  course.seek(chassis.lapDistance[car]);
  const alongX = course.directionX(RACING_LANE);
  const alongY = course.directionY(RACING_LANE);
  const cosine = chassis.forwardX[car] * alongX + chassis.forwardY[car] * alongY;
  const side = chassis.forwardY[car] * alongX - chassis.forwardX[car] * alongY > 0 ? 1 : -1;
  corridor.least = -Infinity;
  corridor.most = Infinity;
  if (cosine < CROSSING) {
    // A car that is crossing the road, or facing backwards, must straighten up before the edge.
    const room = Math.max(1, course.reach(side, false) - side * chassis.offset[car]);
    const turn = cosine < 0 ? 1 : (2 * (1 - cosine)) / room;
    if (side > 0) corridor.most = -turn;
    else corridor.least = turn;
  }
  const far = chassis.speed[car] * tuning.assists.lookAhead;
  for (let share = 0.5; share <= 1; share += 0.5) {
    course.seek(chassis.lapDistance[car] + LEAST_LOOK_AHEAD_METRES + far * share);
    const { least, most } = corridor;
    const right = arcTo(world, course, car, RIGHT_LANE);
    const left = arcTo(world, course, car, LEFT_LANE);
    corridor.least = clamp(Math.min(right, left), least, most);
    corridor.most = clamp(Math.max(right, left), least, most);
  }
}

/** The fastest from which the car can still slow to a nudge behind whatever is in its way. */
function speedInTraffic(world: RaceWorld, car: number, braking: number): number {
  const { cars, chassis, circuit, tuning } = world;
  let limit = Infinity;
  for (let i = 0; i < cars.length; i++) {
    const other = cars[i];
    const gap = gapAlong(circuit, chassis.lapDistance[car], chassis.lapDistance[other]);
    const inLine = Math.abs(chassis.offset[other] - chassis.offset[car]) < CAR_WIDTH_METRES + 0.5;
    if (!(gap > CAR_LENGTH_METRES / 2) || !inLine || chassis.intangible[other]) continue;
    const theirs = Math.max(0, chassis.forwardSpeed[other]) + tuning.assists.bump;
    const spare = Math.max(0, gap - 2 * CAR_LENGTH_METRES);
    limit = Math.min(
      limit,
      Math.sqrt(theirs * theirs + 2 * tuning.assists.followBraking * braking * spare),
    );
  }
  return limit;
}

/** The speed for the corners ahead, on the line that the car is nearest to. */
function speedForRoad(world: RaceWorld, course: Course, car: number): number {
  const { chassis, tuning } = world;
  const here = chassis.lapDistance[car];
  const offLine = chassis.offset[car] - course.seek(here).offset(RACING_LANE);
  course.seek(here + chassis.speed[car] * tuning.ai.response);
  const lane = clamp(offLine / (2 * CAR_WIDTH_METRES), RIGHT_LANE, LEFT_LANE);
  return course.suit(car, gripShare(world, car), tuning.assists.pace, false).safeSpeed(lane);
}

/**
 * Steering help leaves the driver alone until they would leave the road, and a car that leans on it
 * is held back. Automatic braking slows for corners, for the road's edge and for the car ahead.
 */
export function help(world: RaceWorld, course: Course, car: number, corridor: Corridor): void {
  const { assists, chassis, command, controls, tuning } = world;
  if (chassis.forwardSpeed[car] < -0.5) return withdrawHelp(world, car);
  const speed = chassis.speed[car];
  const ground = groundUnder(world, car).grip;
  const grip = lateralGrip(world, car, ground);
  const braking = brakingLimit(world, car, ground);
  findCorridor(world, course, car, corridor);

  let target = Infinity;
  if (assists.steer[car]) {
    const fullLock = fullLockCurvature(tuning, grip, speed);
    const least = (assists.leastSteer[car] = clamp(-corridor.most / fullLock, -1, 1));
    const most = (assists.mostSteer[car] = clamp(-corridor.least / fullLock, -1, 1));
    // Holding back a key's full lock is no help to speak of: turning for the driver is.
    const asked = command.steer[car] || 0;
    const added = Math.max(least - Math.max(0, asked), Math.min(0, asked) - most);
    const step = DRIVE_SECONDS / tuning.assists.helpSeconds;
    const reliance = assists.reliance[car];
    assists.reliance[car] = approach(
      reliance,
      added > tuning.assists.helpLock ? 1 : 0,
      added > tuning.assists.helpLock ? step : step / 2,
    );
    if (reliance > 0) target = topSpeed(world, car, true);
  }
  const kept = 1 - tuning.assists.helpCost * assists.reliance[car];
  assists.leastBrake[car] = 0;
  if (assists.brake[car]) {
    const needed = Math.max(corridor.least, -corridor.most, 0);
    target = Math.min(target, speedForRoad(world, course, car), Math.sqrt(grip / needed));
    target = Math.min(target, speedInTraffic(world, car, braking) / kept);
  }
  const push = (Math.max(tuning.assists.leastSpeed, kept * target) - speed) / tuning.ai.response;
  const { acceleration, coasting } = tuning.handling;
  assists.mostThrottle[car] = ramp(push + coasting, 0, acceleration);
  if (!assists.brake[car]) return;
  const turning = Math.abs(controls.steer[car]) > driftThreshold(world);
  assists.leastBrake[car] = clamp(
    -(push + coasting) / braking,
    0,
    turning ? driftThreshold(world) : 1,
  );
}
