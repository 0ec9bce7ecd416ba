import type { RaceWorld } from '../../components/world';
import { fullLockCurvature, slideBite, slideGain } from '../model/car-limits';
import { surfaceAt } from '../model/lap-position';
import { clamp } from '../model/scalar';
import type { Course } from './course';
import { INTENT, slides } from './mind';
import type { Tracking } from './steering';

function wantsSlide(world: RaceWorld, course: Course, car: number, tracking: Tracking): boolean {
  const { chassis, circuit, command, rival, tuning } = world;
  const speed = chassis.speed[car];
  if (speed < tuning.ai.slideSpeed || chassis.offRoad[car] || rival.intent[car] === INTENT.avoid)
    return false;
  const lane = rival.lane[car];
  const radius = (speed * speed) / tracking.grip;
  const bend = course.seek(chassis.lapDistance[car] + speed * tuning.ai.slideLead).curvature(lane);
  if (Math.abs(bend) * radius < tuning.ai.slideFrom) return false;
  const ahead = surfaceAt(circuit, course.sample, course.offset(lane));
  const turningIn = -Math.sign(bend) * command.steer[car] > tuning.ai.slideLock;
  return turningIn && slideBite(tuning, ahead, radius) > tuning.ai.slideBite;
}

/** Works the handbrake, and eases the lock by as much as a slide turns the car harder. */
export function workSlide(world: RaceWorld, course: Course, car: number, tracking: Tracking): void {
  const { chassis, command, tuning } = world;
  const surface = chassis.surface[car];
  const speed = chassis.speed[car];
  const bite = slideBite(tuning, surface, (speed * speed) / tracking.grip);
  const ready =
    bite > tuning.ai.slideBite && chassis.drift[car] < tuning.ai.slideDrift && slides(world, car);
  command.handbrake[car] = ready && wantsSlide(world, course, car, tracking) ? 1 : 0;
  if (chassis.slide[car] === 0) return;
  const grip = tracking.grip * (1 + chassis.slide[car] * bite * slideGain(tuning, surface));
  command.steer[car] = clamp(-tracking.curvature / fullLockCurvature(tuning, grip, speed), -1, 1);
}
