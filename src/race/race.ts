import type { RaceEvent } from '../../components/events';
import type { RaceInput } from '../../components/inputs';
import type { RaceWorld } from '../../components/world';
import { createSchedule, type Schedule, type SystemProbe } from '../../systems/order';
import { populateWorld } from './populate';
import { createReport, type Report } from './report';
import { scriptedInputs } from './scripts';
import type { RaceSetup } from './setup';
import { WorldState, type SavedWorld } from './state';

/** A race between two ticks, as a value. */
export interface SavedRace extends SavedWorld {
  readonly ending: Ending | null;
}

interface Ending {
  tick: number;
  report: Report;
}

/** Told after each tick what entered it and what came of it. After a restore, ticks come again. */
export type Watcher = (events: readonly RaceEvent[], inputs: readonly RaceInput[]) => void;

const NONE: readonly never[] = [];

/** One race, advanced a tick at a time. It is a pure function of its setup and its inputs. */
export class Race {
  readonly world: RaceWorld;
  /** Called after each system, to measure it. */
  probe: SystemProbe | undefined;
  readonly watchers = new Set<Watcher>();

  private readonly schedule: Schedule;
  private readonly state: WorldState;
  private readonly scripts: ReadonlyMap<number, readonly RaceInput[]>;
  private ending: Ending | null = null;

  constructor(readonly setup: RaceSetup) {
    this.world = populateWorld(setup);
    this.schedule = createSchedule(this.world, setup.seed);
    this.state = new WorldState(this.world);
    this.scripts = scriptedInputs(this.world.cars, setup.cars);
  }

  /** Ticks since GO. */
  get now(): number {
    return this.world.clock.tick;
  }

  /** Whether every car has finished or run out of time. Ticks after that are only for show. */
  get over(): boolean {
    return this.ending !== null;
  }

  /** The last tick that was raced: the present one, until the race is over. */
  get lastTick(): number {
    return this.ending?.tick ?? this.now;
  }

  tick(inputs: readonly RaceInput[] = NONE): readonly RaceEvent[] {
    const { world } = this;
    const scripted = this.scripts.get(this.now);
    if (world.events.length > 0) world.events = [];
    this.schedule(scripted ? [...inputs, ...scripted] : inputs, this.probe);
    if (!this.ending && this.allHome()) this.ending = { tick: this.now, report: this.report() };
    // An empty list is used again, so it is not handed out.
    const events = world.events.length > 0 ? world.events : NONE;
    for (const watcher of this.watchers) watcher(events, inputs);
    return events;
  }

  save(): SavedRace {
    return { ...this.state.save(), ending: this.ending };
  }

  /** Takes what this race saved, or another with the same setup. */
  restore(saved: SavedRace): void {
    this.state.restore(saved);
    this.ending = saved.ending;
  }

  /** The race as it stands, or as it stood when it was over. */
  report(): Report {
    return this.ending?.report ?? createReport(this.world, this.state.hash());
  }

  private allHome(): boolean {
    const { cars, checkpoint } = this.world;
    for (const car of cars) if (!checkpoint.finished[car] && !checkpoint.retired[car]) return false;
    return true;
  }
}
