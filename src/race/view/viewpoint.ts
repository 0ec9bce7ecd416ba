import type { RaceEvent } from '../../../components/events';
import { Camera } from '../../layout/camera';
import type { Interruption } from '../live/frame-clock';
import { HudModel } from './hud-model';
import { readHud } from './read-hud';
import type { RaceView } from './race-view';

/** One view of a race: the car that it follows, with a camera and instruments of its own. */
export class Viewpoint {
  readonly camera = new Camera();
  readonly hud = new HudModel();
  /** What happened since the last frame. */
  events: readonly RaceEvent[] = [];
  /** How far this frame lies between the last two ticks, from 0 to 1. */
  alpha = 1;

  constructor(
    readonly race: RaceView,
    public car: number,
  ) {
    this.update([], 1, null);
  }

  /** Call once a frame, before it is presented. */
  update(events: readonly RaceEvent[], alpha: number, interruption: Interruption | null): void {
    this.events = events;
    this.alpha = alpha;
    readHud(this.hud, this.race, this.car, interruption);
  }
}
