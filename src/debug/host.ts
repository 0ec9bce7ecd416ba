import type { TuningChanges } from '../../components/tuning';
import type { FrameClock } from '../race/frame-clock';
import type { Stage } from '../render/stage';

/** The race on screen, as far as the panel needs it. */
export type Subject = Pick<FrameClock, 'race' | 'alpha' | 'timeScale'>;

/** All that the panel can ask of the game. */
export interface DebugHost {
  stage: Pick<Stage, 'camera' | 'counts'>;
  /** The element that the picture fills. */
  surface: HTMLElement;
  /** Another object after each change. */
  tuning(): TuningChanges;
  tune(changes: TuningChanges): void;
  /** Gives the present tuning to the race on screen. */
  retune(): void;
  /** These two ask for a file, and reject with BadInput for a bad one. */
  pickTuning(): Promise<TuningChanges | null>;
  pickScenario(): Promise<void>;
  /** Runs the race on screen for one tick. */
  step(): void;
  restart(): void;
  /** Asks for a frame, as the game draws none while it stands still. */
  wake(): void;
  close(): void;
}
