import type { CompiledCircuit } from '../../../circuit/compile';
import type { TuningStore } from '../../../platform/tuning-store';
import { LONGEST_FRAME_SECONDS } from '../../../race/live/frame-clock';
import type { Scenario } from '../../../race/scenario';
import { ScenarioRun } from '../../../race/scenario-run';
import type { Inspection, Intent, Mode, Picture, Status } from '../mode';
import { mayRestart, pauseOrResume, type PauseMenus } from '../pausing';
import { WatchedRace } from '../watched-race';

export interface ScenarioParts {
  menus: PauseMenus;
  tuning: Pick<TuningStore, 'changes'>;
}

/** A scenario on screen, run just as `sim` runs it. It stands still at its end. */
export class ScenarioMode implements Mode {
  readonly lasting = false;
  private present: { run: ScenarioRun; watched: WatchedRace };

  constructor(
    private readonly parts: ScenarioParts,
    private readonly scenario: Scenario,
    readonly circuit: CompiledCircuit,
  ) {
    this.present = this.begin();
  }

  get subject(): WatchedRace {
    return this.present.watched;
  }

  /** The badge is the debug panel's, and so in English. */
  get picture(): Picture {
    const { run, watched } = this.present;
    const name = run.live.tuned ? 'TUNED SCENARIO' : 'SCENARIO';
    const badge = run.done ? `${name} ENDED: HASH ${run.race.report().hash}` : name;
    return { viewpoint: watched.viewpoint, notes: { badge }, seat: null };
  }

  get status(): Status {
    const { run } = this.present;
    const still = run.done || run.live.clock.paused;
    return {
      motion: still ? 'still' : 'live',
      silent: still,
      takesControls: true,
      atEase: false,
      starting: false,
    };
  }

  enter(): void {
    this.present.run.live.tune(this.parts.tuning.changes);
  }

  advance(seconds: number): boolean {
    // A slow frame here is no part of the scenario, and must not count as an interruption.
    this.present.run.advance(Math.min(seconds, LONGEST_FRAME_SECONDS));
    this.subject.look();
    return true;
  }

  handle(intent: Intent): boolean {
    const { menus } = this.parts;
    if (intent.kind === 'retune') this.enter();
    if (intent.kind === 'restart' && mayRestart(menus)) {
      this.present = this.begin();
      menus.close();
    }
    return pauseOrResume(intent, this.subject.live, menus, () => []);
  }

  inspect(): Inspection {
    return this.subject.inspect();
  }

  private begin(): { run: ScenarioRun; watched: WatchedRace } {
    const run = new ScenarioRun(this.scenario, this.circuit, this.parts.tuning.changes);
    const watched = new WatchedRace(run.live, run.race.world.cars[0], (it) => run.advance(it));
    return { run, watched };
  }
}
