import { TICKS_PER_SECOND } from '../../components/clock';
import type { TuningChanges } from '../../components/tuning';
import type { CompiledCircuit } from '../circuit/compile';
import { FrameClock, LONGEST_FRAME_SECONDS } from './frame-clock';
import { Race } from './race';
import { scenarioSetup, type Scenario, type ScenarioAction } from './scenario';
import { tickAt } from './scripts';
import type { RaceSetup } from './setup';
import { createStallWatch } from './stall';

/** Plays a scenario frame by frame: in a test, on the command line or on screen. */
export class ScenarioRun {
  clock: FrameClock;
  private readonly setup: RaceSetup;
  private readonly actions: ScenarioAction[];
  private lastTick: number;

  constructor(
    readonly scenario: Scenario,
    circuit: CompiledCircuit,
    tuning?: TuningChanges,
  ) {
    this.setup = { ...scenarioSetup(scenario, circuit), tuning };
    this.actions = scenario.actions.toSorted((a, b) => a.at - b.at);
    this.lastTick = scenario.seconds === undefined ? Infinity : tickAt(scenario.seconds);
    this.clock = new FrameClock(new Race(this.setup, scenario.traceHz));
    if (scenario.seconds === undefined) this.endWhenStalled();
  }

  get race(): Race {
    return this.clock.race;
  }

  get done(): boolean {
    return this.race.over || this.race.world.clock.tick >= this.lastTick;
  }

  advance(frameSeconds: number): void {
    this.run(frameSeconds);
    // A frame stops short at each action, so that actions land on the same tick at any frame rate.
    while (!this.done && !this.clock.stopped && this.race.world.clock.tick >= this.nextActionTick) {
      const [action] = this.actions.splice(0, 1);
      this.perform(action);
      this.run(0);
    }
  }

  private get nextActionTick(): number {
    return this.actions.length > 0 ? tickAt(this.actions[0].at) : Infinity;
  }

  private run(frameSeconds: number): void {
    this.clock.advance(
      frameSeconds,
      () => this.done || this.race.world.clock.tick >= this.nextActionTick,
    );
  }

  private perform(action: ScenarioAction): void {
    switch (action.do) {
      case 'recover':
        return this.race.recover();
      case 'pause':
        this.clock.pause();
        return this.clock.resume();
      case 'hitch':
        return this.run(4 * LONGEST_FRAME_SECONDS);
      case 'restart':
        this.clock = new FrameClock(new Race(this.setup, this.scenario.traceHz));
        this.lastTick = 0;
        while (!this.done) this.race.tick();
    }
  }

  private endWhenStalled(): void {
    const { world, watchers } = this.race;
    const cues = [...this.actions, ...this.scenario.cars.flatMap((car) => car.controls ?? [])];
    const stalled = createStallWatch(
      world,
      tickAt(cues.reduce((last, { at }) => Math.max(last, at), 0)),
    );
    watchers.add(() => {
      if (world.clock.tick % TICKS_PER_SECOND === 0 && stalled()) this.lastTick = world.clock.tick;
    });
  }
}
