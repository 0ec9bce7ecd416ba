import type { Difficulty } from '../../components/rival';
import { rivalsOnly, scenarioSetup, withOptions } from '../race/scenario';
import type { RaceSetup } from '../race/setup';

/** Hands the player's car to the AI. */
export function withAutopilot(setup: RaceSetup, difficulty: Difficulty): RaceSetup {
  const [player, ...rivals] = setup.cars;
  const driver = { kind: 'ai', difficulty, character: setup.seed } as const;
  return { ...setup, cars: [{ ...player, driver }, ...rivals] };
}

/**
 * The race that `sim` runs for the same options, with the player's car on pole and the AI at its
 * wheel. In the starter car the two give the same hash.
 */
export function asSimulated(setup: RaceSetup, difficulty: Difficulty): RaceSetup {
  const { circuit, laps, seed, cars } = setup;
  const scenario = withOptions(rivalsOnly(circuit), { cars: cars.length, laps, seed, difficulty });
  const [{ driver, gridSlot }, ...rivals] = scenarioSetup(scenario, circuit).cars;
  return { ...setup, cars: [{ ...cars[0], driver, gridSlot }, ...rivals] };
}
