import { TICKS_PER_SECOND } from '../../components/clock';
import type { TuningChanges } from '../../components/tuning';
import type { CompiledCircuit } from '../circuit/compile';
import { LONGEST_FRAME_SECONDS } from './live/frame-clock';
import { LiveRace } from './live/live-race';
import type { Race } from './race';
import { scenarioSetup, type Scenario, type ScenarioAction } from './scenario';
import { tickAt } from './scripts';
import { createStallWatch } from './stall';
import { Trace, type TracedReport } from './trace';

/** On its tick a rewind comes first, or it would undo an action that has yet to enter the race. */
const inOrder = (a: ScenarioAction, b: ScenarioAction): number =>
  tickAt(a.at) - tickAt(b.at) ||
  Number(b.do === 'rewind') - Number(a.do === 'rewind') ||
  a.at - b.at;

/** m/s. No rival averages more over a lap. */
const FASTEST_AVERAGE = 70;

/** Rivals race to the flag. Scripts alone run until they stall, which may be at once. */
function leastSeconds({ setup }: Race, seconds: number | undefined): number {
  if (!setup.cars.some(({ driver }) => driver.kind === 'ai')) return seconds ?? 0;
  return Math.min(seconds ?? Infinity, (setup.laps * setup.circuit.lengthMetres) / FASTEST_AVERAGE);
}

/** Plays a scenario frame by frame: in a test, on the command line or on screen. */
export class ScenarioRun {
  readonly live: LiveRace;
  /** Those still to be done. After going back, the race's history does the others again. */
  private readonly actions: ScenarioAction[];
  private readonly trace: Trace | null;
  private lastTick: number;

  constructor(
    readonly scenario: Scenario,
    circuit: CompiledCircuit,
    tuning?: TuningChanges,
  ) {
    this.live = new LiveRace({ ...scenarioSetup(scenario, circuit), tuning });
    this.actions = scenario.actions.toSorted(inOrder);
    const { traceHz, seconds } = scenario;
    this.trace = traceHz ? new Trace(this.race, traceHz, leastSeconds(this.race, seconds)) : null;
    this.lastTick = scenario.seconds === undefined ? Infinity : tickAt(scenario.seconds);
    if (scenario.seconds === undefined) this.endWhenStalled();
  }

  get race(): Race {
    return this.live.race;
  }

  get done(): boolean {
    return this.race.over || this.race.now >= this.lastTick;
  }

  advance(frameSeconds: number): void {
    this.run(frameSeconds);
    // A frame stops short at each action, so that actions land on the same tick at any frame rate.
    while (!this.done && !this.live.clock.interruption && this.race.now >= this.nextActionTick) {
      const [action] = this.actions.splice(0, 1);
      this.perform(action);
      this.run(0);
    }
  }

  report(): TracedReport {
    const report = this.race.report();
    return this.trace?.addTo(report) ?? report;
  }

  private get nextActionTick(): number {
    return this.actions.length > 0 ? tickAt(this.actions[0].at) : Infinity;
  }

  private run(frameSeconds: number): void {
    this.live.advance(frameSeconds, () => this.done || this.race.now >= this.nextActionTick);
  }

  private perform(action: ScenarioAction): void {
    const { live, race } = this;
    switch (action.do) {
      case 'recover':
        return live.send({ kind: 'recover', car: race.world.cars[0] });
      case 'pause':
        live.pause();
        return live.resume();
      case 'hitch':
        return this.run(4 * LONGEST_FRAME_SECONDS);
      case 'rewind':
        return live.goTo(Math.max(0, race.now - tickAt(action.seconds)));
      case 'restart':
        this.lastTick = 0;
        return live.goTo(0);
    }
  }

  private endWhenStalled(): void {
    const { race } = this;
    const cues = [
      ...this.actions.filter((action) => action.do !== 'rewind'),
      ...this.scenario.cars.flatMap((car) => car.controls ?? []),
    ];
    const stalled = createStallWatch(
      race.world,
      tickAt(cues.reduce((last, { at }) => Math.max(last, at), 0)),
    );
    race.watchers.add(() => {
      if (race.now % TICKS_PER_SECOND === 0 && stalled()) this.lastTick = race.now;
    });
  }
}
