import { beatOf, BEATS_PER_SECOND } from '../../race/view/beat';
import type { Viewpoint } from '../../race/view/viewpoint';

/** A race that is slowed or held has few beats, or none. */
const LONGEST_WAIT_SECONDS = 1.5 / BEATS_PER_SECOND;

/** Says when to mix a race again: on its beat, and at once when something happens in it. */
export class Pulse {
  private beat = NaN;
  private waitedSeconds = 0;

  constructor(private readonly viewpoint: Viewpoint) {}

  /** Returns the time since the last mix if this frame is due one, and otherwise null. */
  pass(frameSeconds: number): number | null {
    const { race, events } = this.viewpoint;
    const beat = beatOf(race);
    const seconds = this.waitedSeconds + frameSeconds;
    const due = beat !== this.beat || events.length > 0 || seconds > LONGEST_WAIT_SECONDS;
    this.beat = beat;
    this.waitedSeconds = due ? 0 : seconds;
    return due ? seconds : null;
  }
}
