import type { RaceWorld } from '../../components/world';
import { mixSeed, randomAt } from '../model/random';
import { RACING_LANE, type Course } from './course';
import { PLAN_SECONDS } from './mind';

/** Mistakes are made with at least this much brake on, which is about this share of a lap. */
const BRAKING = 0.15;
const BRAKING_SHARE = 0.25;

/**
 * Now and then a rival misses an apex: it runs wide, is slow back on the power, and leaves the inside
 * open. Returns the lane that it has run into, or the racing lane.
 */
export function blunder(world: RaceWorld, course: Course, car: number, seed: number): number {
  const { chassis, clock, command, rival, tuning } = world;
  if (rival.mistakeSeconds[car] > 0) {
    rival.mistakeSeconds[car] -= PLAN_SECONDS;
    return rival.laneGoal[car];
  }
  rival.warySeconds[car] = Math.max(0, rival.warySeconds[car] - PLAN_SECONDS);
  if (rival.warySeconds[car] > 0 || command.brake[car] < BRAKING) return RACING_LANE;
  // With a car close in front, a mistake would be somebody else's problem too.
  if (rival.trafficSpeed[car] < Infinity) return RACING_LANE;
  const perSecond =
    (tuning.ai.mistakeRate / 60) * (1 + tuning.ai.mistakeSpread * rival.mistakeTrait[car]);
  const luck = randomAt(mixSeed(seed, rival.character[car]), clock.tick);
  if (luck >= (perSecond * PLAN_SECONDS) / BRAKING_SHARE) return RACING_LANE;
  rival.mistakeSeconds[car] = tuning.ai.mistakeSeconds;
  rival.warySeconds[car] = 60 / tuning.ai.mistakeRate;
  return -course.seek(chassis.lapDistance[car]).insideLane();
}
