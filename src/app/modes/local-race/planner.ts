import type { CompiledCircuit } from '../../../circuit/compile';
import { freshSeed } from '../../../platform/seed';
import { conditionsOf, type Entry } from '../../../profile/entry';
import { DEFAULT_OPTIONS } from '../../../race/options';
import type { Address } from '../../startup/address';
import type { Challenge, RacePlan } from './plan';

type Asked = Pick<Address, 'options' | 'autopilot'>;

/** `circuit` is the one that the entry's conditions name. */
export function planEntry(address: Asked, entry: Entry, circuit: CompiledCircuit): RacePlan {
  const difficulty =
    address.options.difficulty ?? conditionsOf(entry).difficulty ?? DEFAULT_OPTIONS.difficulty;
  const autopilot = address.autopilot ? { difficulty, asSimulated: false } : null;
  return { entry, circuit, seed: freshSeed(), autopilot, challenge: null };
}

/** A Time Attack against a friend's ghost. */
export function planChallenge(
  address: Asked,
  circuit: CompiledCircuit,
  challenge: Challenge,
): RacePlan {
  const entry: Entry = {
    kind: 'quick',
    race: 'time-attack',
    circuit: circuit.id,
    laps: 1,
    rivals: 0,
    difficulty: DEFAULT_OPTIONS.difficulty,
  };
  return { ...planEntry(address, entry, circuit), challenge };
}

/** The race that the address describes. */
export function planAddressed(address: Asked, circuit: CompiledCircuit): RacePlan {
  const { cars, laps, difficulty, seed } = { ...DEFAULT_OPTIONS, ...address.options };
  const entry: Entry = {
    kind: 'quick',
    race: 'race',
    circuit: circuit.id,
    laps,
    rivals: cars - 1,
    difficulty,
  };
  const autopilot = address.autopilot ? { difficulty, asSimulated: true } : null;
  return { entry, circuit, seed, autopilot, challenge: null };
}
