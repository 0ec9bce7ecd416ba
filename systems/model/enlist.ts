import { addComponent } from 'bitecs';
import { ASSISTS, type Assist } from '../../components/assists';
import { DIFFICULTIES, type Difficulty } from '../../components/rival';
import type { RaceWorld } from '../../components/world';
import { randomAt } from './random';

export function withdrawHelp({ assists }: RaceWorld, car: number): void {
  assists.mostThrottle[car] = assists.mostSteer[car] = 1;
  assists.leastSteer[car] = -1;
  assists.leastBrake[car] = assists.reliance[car] = 0;
}

export function setHelp(world: RaceWorld, car: number, wanted: readonly Assist[]): void {
  const { assists } = world;
  for (const assist of ASSISTS) assists[assist][car] = Number(wanted.includes(assist));
  if (wanted.length > 0) assists.used[car] = 1;
  withdrawHelp(world, car);
}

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
