import type { Pose } from '../../components/circuit';
import type { MenuAction } from '../menus';
import type { FrameClock } from '../race/frame-clock';

export type ShowClock = Pick<
  FrameClock,
  'race' | 'alpha' | 'stopped' | 'timeScale' | 'pause' | 'resume'
>;

/** A race on screen: one that is played, one that is watched, or the one behind the menus. */
export interface Show {
  readonly role: 'played' | 'replay' | 'scenario' | 'backdrop';
  /** It holds the race, and is replaced by a restart or a rewind. */
  readonly clock: ShowClock;
  /** Set while nothing moves, so that no frames are run. */
  readonly still?: boolean;
  /** Further buttons for the pause page. */
  readonly actions?: MenuAction[];
  /** Returns false if the frame is not worth drawing. */
  advance(seconds: number): boolean;
  /** Absent where there is nothing to restart. */
  restart?(): void;
  /** Called as another show takes its place. */
  leave?(): void;
  /** What the HUD says besides its instruments. */
  readonly badge?: string | null;
  readonly objective?: string | null;
  readonly ghost?: { pose: Pose | null; delta: number | null } | null;
}
