import type { RaceWorld } from '../../components/world';

/** m/s: a car that creeps or shuffles in a queue is no faster. */
const CRAWL_SPEED = 6;

/** Whether a car may be blocking the road. One that has been recovered drives through such cars. */
export const isBlockage = ({ chassis }: RaceWorld, car: number): boolean =>
  chassis.speed[car] < CRAWL_SPEED && !chassis.intangible[car] && !chassis.offRoad[car];
