import { addComponent } from 'bitecs';
import { DIFFICULTIES, type Difficulty } from '../../components/rival';
import type { RaceWorld } from '../../components/world';
import { randomAt } from '../model/random';
import { withdrawHelp } from './assists';

/** Hands a car to the AI. The same `character` is the same driver in every race. */
export function enlistRival(
  world: RaceWorld,
  car: number,
  difficulty: Difficulty,
  character: number,
): void {
  const { rival } = world;
  addComponent(world, car, rival);
  withdrawHelp(world, car);
  rival.difficulty[car] = DIFFICULTIES.indexOf(difficulty);
  rival.character[car] = character;
  const traits = [rival.lineTrait, rival.brakingTrait, rival.aggressionTrait, rival.mistakeTrait];
  traits.forEach((trait, i) => (trait[car] = 2 * randomAt(character, i) - 1));
}
