import { CAR_LENGTH_METRES } from '../../components/cars';
import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { RACING_LANE, type Course } from './course';
import { cautionOf, PLAN_SECONDS } from './mind';
import type { Neighbour, Traffic } from './traffic';

function nearestBehind(traffic: Traffic, range: number): Neighbour | null {
  let nearest: Neighbour | null = null;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (other.along < 0 && other.along > (nearest ? nearest.along : -range)) nearest = other;
  }
  return nearest;
}

/**
 * A rival may make one move against an attack: to the inside, before the braking point and in good
 * time. Returns the lane that it is covering, or the racing lane.
 */
export function defend(world: RaceWorld, course: Course, traffic: Traffic, car: number): number {
  const { chassis, clock, rival, tuning } = world;
  const attacker = nearestBehind(traffic, tuning.ai.defenceRange);
  rival.unthreatenedSeconds[car] = attacker ? 0 : rival.unthreatenedSeconds[car] + PLAN_SECONDS;
  if (rival.unthreatenedSeconds[car] > tuning.traffic.truce) rival.defendedAgainst[car] = 0;
  if (rival.defenceSeconds[car] > 0) {
    rival.defenceSeconds[car] -= PLAN_SECONDS;
    return rival.laneGoal[car];
  }
  if (!attacker || attacker.car === rival.defendedAgainst[car]) return RACING_LANE;
  if (clock.tick < tuning.traffic.openingSeconds * TICKS_PER_SECOND || attacker.alongside)
    return RACING_LANE;

  const gap = -attacker.along - CAR_LENGTH_METRES;
  const threatening = attacker.closing > cautionOf(world, car) * tuning.traffic.threatSpeed;
  if (!threatening || gap < attacker.closing * tuning.traffic.fairWarning) return RACING_LANE;
  const speed = chassis.speed[car];
  const inside = course.seek(chassis.lapDistance[car]).insideLane();
  // An attacker that has taken the inside already has a right to it.
  if (inside * attacker.across > attacker.touching) return RACING_LANE;
  if (course.safeSpeed(inside) < speed + tuning.traffic.coverSpeed) return RACING_LANE;
  course.seek(chassis.lapDistance[car] + speed * tuning.traffic.cornerSeconds);
  if (course.safeSpeed(RACING_LANE) > speed) return RACING_LANE;

  rival.defendedAgainst[car] = attacker.car;
  rival.defenceSeconds[car] = tuning.ai.defenceSeconds;
  return inside;
}
