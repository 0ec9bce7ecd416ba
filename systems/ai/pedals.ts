import type { RaceWorld } from '../../components/world';
import { brakingLimit, gripMultiplier, motorPull, wetGripShare } from '../model/car-limits';
import { clamp, ramp } from '../model/scalar';
import type { Course } from './course';
import type { Tracking } from './steering';

/** A little past where brake and lock together start a drift, it is too slight to matter. */
const DRIFT_LEEWAY = 0.05;

/** What upgrades, damage and rain make of the grip that the speed profiles suppose. */
export function gripShare(world: RaceWorld, car: number): number {
  const { spec, chassis, conditions, damage, tuning } = world;
  const wet = wetGripShare(tuning, spec.wetGrip[car], conditions.wetness[car]);
  return chassis.gripFactor[car] * gripMultiplier(tuning, damage.amount[car]) * wet;
}

/** The most brake, or lock, that can go with all of the other and start no drift. */
export const driftThreshold = ({ tuning }: RaceWorld): number =>
  tuning.handling.brakeDriftFrom + DRIFT_LEEWAY;

function roadSpeed(world: RaceWorld, course: Course, car: number, tracking: Tracking): number {
  const { chassis, command, rival, tuning } = world;
  const here = chassis.lapDistance[car];
  const speed = chassis.speed[car];
  const lane = rival.lane[car];
  const early = (tuning.ai.brakingSpread * (1 - rival.brakingTrait[car])) / 2;
  course.seek(here + speed * (tuning.ai.response + early));
  let limit = course.safeSpeed(lane);
  if (rival.laneGoal[car] !== 0 && rival.laneGoal[car] !== lane) {
    limit = Math.min(limit, course.safeSpeed(rival.laneGoal[car]));
  }
  // The profile holds on the line. Off it, or off the road, the corner must be taken more slowly.
  limit *= 1 - tuning.ai.offLineCare * ramp(tracking.astray, 0, tuning.ai.offLine);
  const turn = Math.abs(tracking.turn);
  if (turn > tuning.ai.swerve && Math.abs(command.steer[car]) === 1)
    limit = Math.min(limit, Math.sqrt(tracking.grip / Math.abs(tracking.curvature)));
  return turn > 0.9 ? tuning.ai.manoeuvreSpeed : Math.max(tuning.ai.manoeuvreSpeed, limit);
}

function wantsNitro(world: RaceWorld, course: Course, car: number): boolean {
  const { chassis, checkpoint, nitro, rival, tuning } = world;
  const burning = nitro.burning[car] === 1;
  if (nitro.charge[car] < (burning ? tuning.ai.nitroStop : tuning.ai.nitroStart)) return false;
  if (checkpoint.finished[car] || chassis.offRoad[car] || rival.mistakeSeconds[car] > 0)
    return false;
  const speed = chassis.speed[car];
  if (rival.targetSpeed[car] < speed + tuning.ai.nitroGain) return false;
  course.seek(chassis.lapDistance[car] + speed * tuning.ai.nitroRoad * (burning ? 0.5 : 1));
  return course.safeSpeed(rival.lane[car]) > speed + (burning ? 0 : 2 * tuning.ai.nitroGain);
}

/** The throttle with which a driver of this pace gathers speed as an ace would in slow motion. */
function throttleLimit(world: RaceWorld, course: Course, car: number): number {
  const { chassis, nitro, tuning } = world;
  const pace = course.pace / tuning.ai.acePace;
  if (pace >= 1) return 1;
  const speed = chassis.speed[car];
  const burning = nitro.burning[car] === 1;
  const tow = chassis.slipstream[car] * tuning.slipstream.pull;
  const wanted = pace * pace * (motorPull(world, car, speed / pace, burning) + tow);
  const full = motorPull(world, car, speed, burning) + tow;
  const { coasting } = tuning.handling;
  return wanted >= full ? 1 : Math.max(0, (wanted + coasting) / (full + coasting));
}

/** Keeps the car out of a drift. The bend itself comes first, then braking, then changing line. */
function shareTyres(world: RaceWorld, car: number, { bendLock }: Tracking): void {
  const { command } = world;
  const most = driftThreshold(world);
  if (command.brake[car] <= most) return;
  if (bendLock > world.tuning.ai.bendFirst) command.brake[car] = most + 0.1;
  else command.steer[car] = clamp(command.steer[car], -most, most);
}

export function workPedals(
  world: RaceWorld,
  course: Course,
  car: number,
  tracking: Tracking,
): void {
  const { chassis, command, rival, tuning } = world;
  const { acceleration, coasting } = tuning.handling;
  const braking = brakingLimit(world, car, tracking.groundGrip);
  // In a slide the car is going faster than it is going forwards.
  const speed = chassis.drift[car] > 0 ? chassis.speed[car] : chassis.forwardSpeed[car];
  const target = Math.min(roadSpeed(world, course, car, tracking), rival.trafficSpeed[car]);
  rival.targetSpeed[car] = target;
  const push = (target - speed) / tuning.ai.response + coasting;
  const throttle = target > 0 ? clamp(push / acceleration, 0, 1) : 0;

  // Power takes weight off the front tyres, so a car that is running out of lock needs less of it.
  const gripLeft =
    speed > 2 * tuning.ai.manoeuvreSpeed
      ? ramp(Math.abs(command.steer[car]), 1, tuning.ai.liftLock)
      : 1;
  const usable = Math.min(throttle, gripLeft);
  command.throttle[car] = usable > 0 ? Math.min(usable, throttleLimit(world, course, car)) : 0;
  // At rest the brake would engage reverse.
  command.brake[car] = chassis.forwardSpeed[car] > 0.5 ? clamp(-push / braking, 0, 1) : 0;
  shareTyres(world, car, tracking);
  command.nitro[car] = wantsNitro(world, course, car) ? 1 : 0;
}
