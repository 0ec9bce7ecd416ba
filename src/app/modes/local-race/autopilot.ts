import { rivalsOnly, scenarioSetup, withOptions } from '../../../race/scenario';
import type { RaceSetup } from '../../../race/setup';
import type { Autopilot } from './plan';

/**
 * Hands the player's car to the AI. As simulated, that car is also on pole among the rivals of
 * `sim`, and in the starter car the two give the same hash.
 */
export function withAutopilot(setup: RaceSetup, { difficulty, asSimulated }: Autopilot): RaceSetup {
  const { circuit, laps, seed, cars } = setup;
  if (!asSimulated) {
    const driver = { kind: 'ai', difficulty, character: seed } as const;
    return { ...setup, cars: cars.with(0, { ...cars[0], driver, assists: [] }) };
  }
  const scenario = withOptions(rivalsOnly(circuit), { cars: cars.length, laps, seed, difficulty });
  const [{ driver, gridSlot }, ...rivals] = scenarioSetup(scenario, circuit).cars;
  return { ...setup, cars: [{ ...cars[0], driver, gridSlot, assists: [] }, ...rivals] };
}
