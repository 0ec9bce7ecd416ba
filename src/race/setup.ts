import type { Assist } from '../../components/assists';
import type { CarIdentity } from '../../components/cars';
import type { Pose } from '../../components/circuit';
import type { DriverCommand } from '../../components/command';
import type { Weather } from '../../components/conditions';
import type { Difficulty } from '../../components/rival';
import type { TuningChanges } from '../../components/tuning';
import type { CompiledCircuit } from '../circuit/compile';

/** A Time Attack is one flying lap; practice is flying laps without end. */
export type RaceKind = 'race' | 'time-attack' | 'practice';

/** Of every race against the clock, so that a shower comes at the same moment for everybody. */
export const TRIAL_SEED = 1;

/** Applies from the first tick at or after `at` seconds since GO, until the next entry. */
export interface ScriptEntry extends Partial<DriverCommand> {
  at: number;
}

export type Driver =
  | { kind: 'human' }
  /** `character` seeds the personality, which a rival keeps from race to race. */
  | { kind: 'ai'; difficulty: Difficulty; character: number }
  | { kind: 'script'; controls: ScriptEntry[] };

/** Who is in a car and what it is. Plain JSON. */
export interface Entrant extends CarIdentity {
  driver: Driver;
  /** Help for a person or a script. A rival takes none. */
  assists?: Assist[];
}

/** What makes a car a person's, whoever drives it. */
export interface Seat {
  /** The named rival's position in the setup's list of cars. */
  rival?: number;
  /** The person's record lap, as seconds at each gate. It changes only what is shown. */
  recordSplits?: number[];
}

export interface CarSetup extends Entrant {
  /** A car with a human driver has one in any case. */
  seat?: Seat;
  /** From 1. */
  gridSlot: number;
  /** The car's state at GO, where it is not at rest and whole on its grid slot. */
  pose?: Pose;
  speed?: number;
  damage?: number;
}

/** With its inputs, this decides every bit of a race. Apart from the circuit it is plain JSON. */
export interface RaceSetup {
  circuit: CompiledCircuit;
  kind: RaceKind;
  /** Ignored unless the kind is `race`. */
  laps: number;
  /** Whether the last car is put out on every lap but the final one. */
  elimination?: boolean;
  seed: number;
  /** Dry unless it is given. A shower takes its time from the seed. */
  weather?: Weather;
  cars: CarSetup[];
  tuning?: TuningChanges;
}
