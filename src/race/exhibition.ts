import { CAR_IDS } from '../../components/cars';
import type { CompiledCircuit } from '../circuit/compile';
import { drawRivals, formGrid } from './field';
import type { RaceSetup } from './setup';

const CARS = 8;
const LAPS = 3;
/** The first car starts among the others, where there is most to see. */
const FIRST_CAR_SLOT = 5;

/** A race among hard rivals in all sorts of car, which nobody drives in. */
export function exhibition(circuit: CompiledCircuit, seed: number): RaceSetup {
  const [first, ...others] = drawRivals(seed, CARS, 'hard', CAR_IDS);
  const cars = formGrid(circuit, first, others, { playerSlot: FIRST_CAR_SLOT });
  return { circuit, kind: 'race', laps: LAPS, seed, cars };
}
