import { hasComponent } from 'bitecs';
import type { RaceWorld } from '../../components/world';

/** Whether the AI drives the car. */
export const isRival = (world: RaceWorld, car: number): boolean =>
  hasComponent(world, car, world.rival);

/** Whether the car is a person's, whoever drives it. */
export const isHuman = (world: RaceWorld, car: number): boolean =>
  hasComponent(world, car, world.human);
