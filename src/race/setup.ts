import type { CarFactors, CarId } from '../../components/cars';
import type { Pose } from '../../components/circuit';
import type { DriverCommand } from '../../components/command';
import type { Difficulty } from '../../components/rival';
import type { TuningChanges } from '../../components/tuning';
import type { CompiledCircuit } from '../circuit/compile';

/** A Time Attack is one flying lap; practice is flying laps without end. */
export type RaceKind = 'race' | 'time-attack' | 'practice';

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
export interface Entrant {
  name: string;
  model: CarId;
  /** `#rrggbb`. */
  paint: string;
  /** The model's own, with any upgrades applied. */
  factors: CarFactors;
  /** Levels, for display only. */
  upgrades: { engine: number; grip: number };
  driver: Driver;
}

export interface CarSetup extends Entrant {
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
  seed: number;
  /** The player first, then the named rival. */
  cars: CarSetup[];
  tuning?: TuningChanges;
  /** The player's record lap, as seconds at each gate. It changes only what the HUD shows. */
  recordSplits?: number[];
}
