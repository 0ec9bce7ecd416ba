import type { Assist } from './assists';
import type { DriverCommand } from './command';
import type { TuningChanges } from './tuning';

/** Something that enters a race from outside, as a tick begins. */
export type RaceInput =
  /** It holds until the car's next. */
  | { kind: 'command'; car: number; command: DriverCommand }
  | { kind: 'recover'; car: number }
  /** The AI drives a person's car while they are away. */
  | { kind: 'hand-over'; car: number; to: 'ai' | 'person' }
  /** The help that a person has from now on. */
  | { kind: 'help'; car: number; assists: readonly Assist[] }
  /** The driver has gone back in time. `bestSplits` is their best lap, which that must not undo. */
  | { kind: 'rewound'; car: number; bestSplits: readonly number[] }
  /** The frames were interrupted, so no hit counts on this tick. */
  | { kind: 'interrupt' }
  /** Replaces all earlier changes. */
  | { kind: 'tuning'; changes: TuningChanges };
