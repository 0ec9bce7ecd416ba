import type { CarId, Upgrades } from '../../components/cars';
import type { CompiledCircuit } from '../circuit/compile';
import { Race } from './race';
import { runToEnd } from './run';
import { parseScenario, scenarioSetup } from './scenario';
import type { RaceSetup } from './setup';

export type Trial = Pick<RaceSetup, 'tuning' | 'weather'> & Partial<Upgrades>;

/**
 * The best lap of `sim --cars 1 --difficulty ace` in a model, in seconds. It is infinite if the car
 * never gets round.
 */
export function aceLap(circuit: CompiledCircuit, car: CarId, trial: Trial = {}): number {
  const { tuning, weather, ...upgrades } = trial;
  const scenario = parseScenario({ weather, cars: [{ difficulty: 'ace', car, ...upgrades }] });
  const race = runToEnd(new Race({ ...scenarioSetup(scenario, circuit), tuning }));
  return Math.min(...race.report().cars[0].lapSeconds);
}
