import { addComponent, hasComponent } from 'bitecs';
import { DIFFICULTIES, type Difficulty } from '../../components/rival';
import type { RaceWorld } from '../../components/world';

/** Hands a car to the AI. The same `character` is the same driver in every race. */
export function enlistRival(
  world: RaceWorld,
  car: number,
  difficulty: Difficulty,
  character: number,
): void {
  addComponent(world, car, world.rival);
  world.rival.difficulty[car] = DIFFICULTIES.indexOf(difficulty);
  world.rival.character[car] = character;
}

export const isRival = (world: RaceWorld, car: number): boolean =>
  hasComponent(world, car, world.rival);
