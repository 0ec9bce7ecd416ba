import { removeComponent } from 'bitecs';
import { Rival, type Difficulty } from '../../components/rival';
import type { RaceWorld } from '../../components/world';
import { isHuman, isRival } from '../model/drivers';
import { enlistRival } from '../model/enlist';
import { valueAt } from '../model/lap-position';

/** Gentle, so that nobody gains by letting go. */
const STAND_IN = 'easy';

/** The AI starts with a clear mind, from wherever on the road the car is. */
export function takeWheel(
  world: RaceWorld,
  car: number,
  difficulty: Difficulty,
  character: number,
): void {
  const { chassis, circuit, rival } = world;
  const blank = new Rival();
  for (const field of Object.keys(blank) as (keyof Rival)[]) rival[field][car] = blank[field][car];
  enlistRival(world, car, difficulty, character);
  const distance = (rival.progressDistance[car] = chassis.lapDistance[car]);
  rival.shift[car] = chassis.offset[car] - valueAt(circuit, circuit.lines.racing.offset, distance);
}

/** The other rivals must not count on what the AI had meant to do. */
export function leaveWheel(world: RaceWorld, car: number): void {
  removeComponent(world, car, world.rival);
  world.rival.yieldSeconds[car] = 0;
}

/** Only a person's car changes hands, and only until it has finished. */
export function handOver(world: RaceWorld, car: number, to: 'ai' | 'person'): void {
  if (!isHuman(world, car) || world.checkpoint.finished[car]) return;
  if (to === 'person') leaveWheel(world, car);
  else if (!isRival(world, car)) takeWheel(world, car, STAND_IN, car);
}
