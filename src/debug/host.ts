import type { TuningChanges } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import type { Race } from '../race/race';
import type { Viewpoint } from '../race/view/viewpoint';
import type { Stage } from '../render/stage';

/** The race on screen, as far as the panel needs it. Each race has one of its own. */
export interface Subject {
  readonly world: RaceWorld;
  readonly viewpoint: Viewpoint;
  /** Null where no system runs, and the world holds only what a view shows. */
  readonly race: Race | null;
  /** The ticks that `goTo` can reach. */
  span(): { first: number; last: number };
  /** These three bend time, which marks a race. */
  setTimeScale(raceSecondsPerSecond: number): void;
  goTo(tick: number): void;
  step(): void;
}

/** All that the panel can ask of the game. */
export interface DebugHost {
  stage: Pick<Stage, 'counts'>;
  /** The element that the picture fills. */
  surface: HTMLElement;
  /** Another object after each change. */
  tuning(): TuningChanges;
  tune(changes: TuningChanges): void;
  /** These two ask for a file, and reject with BadInput for a bad one. */
  pickTuning(): Promise<TuningChanges | null>;
  pickScenario(): Promise<void>;
  restart(): void;
  /** Asks for a frame, as the game draws none while it stands still. */
  wake(): void;
  close(): void;
}
