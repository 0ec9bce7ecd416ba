import { FIRST_TICK, TICK_SECONDS } from '../../../components/clock';
import type { RaceEvent } from '../../../components/events';
import type { RaceWorld } from '../../../components/world';
import type { Subject } from '../../debug/host';
import type { LiveRace } from '../../race/live/live-race';
import type { Race } from '../../race/race';
import { Viewpoint } from '../../race/view/viewpoint';
import type { Inspection } from './mode';

/** A live race with a view of one car. It is also what the debug panel works on. */
export class WatchedRace implements Subject {
  readonly race: Race;
  readonly world: RaceWorld;
  readonly viewpoint: Viewpoint;

  /** `advance` lets time pass, for a race that something else has to run. */
  constructor(
    readonly live: LiveRace,
    car: number,
    private readonly advance = (seconds: number): void => live.advance(seconds),
  ) {
    this.race = live.race;
    this.world = live.race.world;
    this.viewpoint = new Viewpoint(this.world, car);
  }

  /** Brings the view up to date. Returns what has happened since the last call. */
  look(): readonly RaceEvent[] {
    const { live, viewpoint } = this;
    viewpoint.update(live.takeEvents(), live.clock.alpha, live.clock.interruption);
    return viewpoint.events;
  }

  inspect(): Inspection {
    const { live, race, viewpoint } = this;
    const report = race.report();
    const command = live.commandOf(viewpoint.car);
    if (live.clock.paused) return { report, command, phase: 'paused' };
    if (this.world.checkpoint.finished[viewpoint.car]) {
      return { report, command, phase: 'finished' };
    }
    const waiting = race.now < 0 || live.clock.interruption;
    return { report, command, phase: waiting ? 'countdown' : 'racing' };
  }

  span(): { first: number; last: number } {
    return { first: FIRST_TICK, last: this.live.furthest };
  }

  setTimeScale(scale: number): void {
    this.live.clock.timeScale = scale;
    this.live.marked ||= scale !== 1;
  }

  goTo(tick: number): void {
    this.live.marked = true;
    this.live.goTo(tick);
  }

  step(): void {
    this.live.marked = true;
    this.live.clock.timeScale = 1;
    this.advance(TICK_SECONDS);
  }
}
