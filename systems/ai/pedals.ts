import type { RaceWorld } from '../../components/world';
import { gripMultiplier, motorPull } from '../model/car-limits';
import { clamp, ramp } from '../model/scalar';
import type { Course } from './course';
import { paceOf } from './mind';
import type { Tracking } from './steering';

/** The time in which the pedals close a gap to the wanted speed. */
const RESPONSE_SECONDS = 0.2;
/** More brake than this, with as much lock, would start a drift. */
const DRIFT_THRESHOLD = 0.58;
/** Slow enough for full lock, and fast enough to get anywhere. */
const MANOEUVRE_SPEED = 5;
/** Running dry would lock the tank. */
const NITRO_DREGS = 0.03;

/** The fastest that this driver, in this car, takes a lane where the course was last sought. */
export function safeSpeed(world: RaceWorld, course: Course, car: number, lane: number): number {
  const grip =
    world.chassis.gripFactor[car] * gripMultiplier(world.tuning, world.damage.amount[car]);
  return paceOf(world, car) * Math.sqrt(grip * course.squaredSpeed(lane));
}

function roadSpeed(world: RaceWorld, course: Course, car: number, tracking: Tracking): number {
  const { chassis, rival, tuning } = world;
  const here = chassis.lapDistance[car];
  const speed = chassis.speed[car];
  const lane = rival.lane[car];
  const early = (tuning.ai.brakingSpread * (1 - rival.brakingTrait[car])) / 2;
  course.seek(here + speed * (RESPONSE_SECONDS + early));
  let limit = safeSpeed(world, course, car, lane);
  if (rival.laneGoal[car] !== 0 && rival.laneGoal[car] !== lane) {
    limit = Math.min(limit, safeSpeed(world, course, car, rival.laneGoal[car]));
  }
  // The profile holds on the line. Off it, or off the road, the corner must be taken more slowly.
  const astray = Math.abs(rival.shift[car]) + 2 * Math.max(0, Math.abs(tracking.error) - 0.7);
  limit *= (1 - 0.25 * ramp(astray, 0, 8)) * (chassis.offRoad[car] ? 0.85 : 1);
  const turning = Math.sqrt((1.5 * tracking.grip) / Math.abs(tracking.curvature));
  const lost = Math.abs(tracking.turn) > 0.9;
  return Math.max(MANOEUVRE_SPEED, lost ? 0 : Math.min(limit, turning));
}

function wantsNitro(world: RaceWorld, course: Course, car: number): boolean {
  const { chassis, checkpoint, nitro, rival, tuning } = world;
  const burning = nitro.burning[car] === 1;
  if (nitro.charge[car] < (burning ? NITRO_DREGS : tuning.ai.nitroStart)) return false;
  if (checkpoint.finished[car] || chassis.offRoad[car] || rival.mistakeSeconds[car] > 0)
    return false;
  const speed = chassis.speed[car];
  if (rival.targetSpeed[car] < speed + 3) return false;
  course.seek(chassis.lapDistance[car] + speed * tuning.ai.nitroRoad * (burning ? 0.5 : 1));
  return safeSpeed(world, course, car, rival.lane[car]) > speed + (burning ? 0 : 6);
}

/** The throttle with which a driver of this pace gathers speed as an ace would in slow motion. */
function throttleLimit(world: RaceWorld, car: number): number {
  const { chassis, nitro, tuning } = world;
  const pace = Math.min(1, paceOf(world, car) / tuning.ai.acePace);
  const speed = chassis.speed[car];
  const burning = nitro.burning[car] === 1;
  const tow = chassis.slipstream[car] * tuning.slipstream.pull;
  const wanted = pace * pace * (motorPull(world, car, speed / pace, burning) + tow);
  const full = motorPull(world, car, speed, burning) + tow;
  const { coasting } = tuning.handling;
  return wanted >= full ? 1 : Math.max(0, (wanted + coasting) / (full + coasting));
}

export function workPedals(
  world: RaceWorld,
  course: Course,
  car: number,
  tracking: Tracking,
): void {
  const { chassis, command, rival, tuning } = world;
  const { acceleration, braking, coasting } = tuning.handling;
  const speed = chassis.forwardSpeed[car];
  const target = Math.min(roadSpeed(world, course, car, tracking), rival.trafficSpeed[car]);
  rival.targetSpeed[car] = target;
  const push = (target - speed) / RESPONSE_SECONDS + coasting;
  const throttle = target > 0 ? clamp(push / acceleration, 0, 1) : 0;
  const mostBrake = Math.abs(command.steer[car]) > DRIFT_THRESHOLD ? DRIFT_THRESHOLD : 1;
  command.throttle[car] = Math.min(throttle, throttleLimit(world, car));
  // At rest the brake would engage reverse.
  command.brake[car] = speed > 0.5 ? clamp(-push / braking, 0, mostBrake) : 0;
  command.nitro[car] = wantsNitro(world, course, car) ? 1 : 0;
  command.handbrake[car] = 0;
}
