import type { RaceWorld } from '../../components/world';
import { fullLockCurvature, slideBite, slideGain } from '../model/car-limits';
import { surfaceAt } from '../model/lap-position';
import { clamp } from '../model/scalar';
import type { Course } from './course';
import { INTENT, slides } from './mind';
import type { Tracking } from './steering';

/** Less bite than this is no better than grip. */
const LEAST_BITE = 0.75;
/** Share of full lock with which the tail swings the right way. */
const LEAST_LOCK = 0.3;
/** m/s. Any slower, a slide would only stop the car. */
const LEAST_SPEED = 10;

function wantsSlide(world: RaceWorld, course: Course, car: number, tracking: Tracking): boolean {
  const { chassis, circuit, command, rival, tuning } = world;
  const speed = chassis.speed[car];
  if (speed < LEAST_SPEED || chassis.offRoad[car] || rival.intent[car] === INTENT.avoid)
    return false;
  const lane = rival.lane[car];
  const radius = (speed * speed) / tracking.grip;
  const bend = course.seek(chassis.lapDistance[car] + speed * tuning.ai.slideLead).curvature(lane);
  if (Math.abs(bend) * radius < tuning.ai.slideFrom) return false;
  const ahead = surfaceAt(circuit, course.sample, course.offset(lane));
  const turningIn = -Math.sign(bend) * command.steer[car] > LEAST_LOCK;
  return turningIn && slideBite(tuning, ahead, radius) > LEAST_BITE;
}

/** Works the handbrake, and eases the lock by as much as a slide turns the car harder. */
export function workSlide(world: RaceWorld, course: Course, car: number, tracking: Tracking): void {
  const { chassis, command, tuning } = world;
  const surface = chassis.surface[car];
  const speed = chassis.speed[car];
  const bite = slideBite(tuning, surface, (speed * speed) / tracking.grip);
  const ready =
    bite > LEAST_BITE && chassis.drift[car] < tuning.ai.slideDrift && slides(world, car);
  command.handbrake[car] = ready && wantsSlide(world, course, car, tracking) ? 1 : 0;
  if (chassis.slide[car] === 0) return;
  const grip = tracking.grip * (1 + chassis.slide[car] * bite * slideGain(tuning, surface));
  command.steer[car] = clamp(-tracking.curvature / fullLockCurvature(tuning, grip, speed), -1, 1);
}
