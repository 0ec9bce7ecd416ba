import type { Build } from '../../../../components/cars';
import type { CompiledCircuit } from '../../../circuit/compile';
import { freshSeed } from '../../../platform/seed';
import { conditionsOf, type Entry, type QuickEntry } from '../../../profile/entry';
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

const alone = (race: 'time-attack' | 'practice', { id }: CompiledCircuit): QuickEntry => ({
  kind: 'quick',
  race,
  circuit: id,
  laps: 1,
  rivals: 0,
  difficulty: DEFAULT_OPTIONS.difficulty,
});

/** A Time Attack against a friend's ghost, in their car and weather. */
export function planChallenge(
  address: Asked,
  circuit: CompiledCircuit,
  challenge: Challenge,
  loan: Build,
): RacePlan {
  const entry = { ...alone('time-attack', circuit), weather: challenge.lap.weather, loan };
  return { ...planEntry(address, entry, circuit), challenge };
}

/** Practice on a shape that is still being edited. */
export function planTrial(address: Asked, circuit: CompiledCircuit): RacePlan {
  return { ...planEntry(address, alone('practice', circuit), circuit), trial: true };
}

/** The race that the address describes. */
export function planAddressed(address: Asked, circuit: CompiledCircuit): RacePlan {
  const { cars, laps, difficulty, seed, weather } = { ...DEFAULT_OPTIONS, ...address.options };
  const entry: Entry = {
    kind: 'quick',
    race: 'race',
    circuit: circuit.id,
    laps,
    rivals: cars - 1,
    difficulty,
    weather,
  };
  const autopilot = address.autopilot ? { difficulty, asSimulated: true } : null;
  return { entry, circuit, seed, autopilot, challenge: null };
}
