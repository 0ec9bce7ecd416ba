import { NEUTRAL, type DriverCommand } from '../../components/command';
import { createTuning, TUNING_ENTRIES, type TuningChanges } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { enlistRival, isRival } from '../../systems/ai/enlist';
import { forgetSpeed } from '../../systems/model/placement';
import { createSchedule, type Schedule, type SystemProbe } from '../../systems/order';
import { quantise, sameCommand, writeCommand, type RaceInput } from './inputs';
import { populateWorld } from './populate';
import { RaceRecord } from './record';
import { createReport, type Report } from './report';
import { createScripts } from './scripts';
import type { RaceSetup } from './setup';

export const changesSimulation = (changes: TuningChanges): boolean =>
  TUNING_ENTRIES.some(
    ({ name, value, simulated }) => simulated && (changes[name] ?? value) !== value,
  );

/**
 * One race, advanced a tick at a time. It is a pure function of its setup and its inputs, so the way
 * to restart or rewind is to make another.
 */
export class Race {
  readonly world: RaceWorld;
  /** Everything that has entered the race from outside, in order. */
  readonly inputs: RaceInput[] = [];
  /** Set by changed simulation tuning, slow motion or stepping. A marked race earns nothing. */
  marked: boolean;
  /** Called after each system, to measure it. */
  probe: SystemProbe | undefined;
  /** Called after each tick. */
  readonly watchers = new Set<() => void>();

  private readonly schedule: Schedule;
  private readonly runScripts: () => void;
  private readonly record: RaceRecord;
  private command: DriverCommand = NEUTRAL;
  private finalReport: Report | null = null;

  constructor(
    readonly setup: RaceSetup,
    traceHz?: number,
  ) {
    this.world = populateWorld(setup);
    this.schedule = createSchedule(this.world, setup.seed);
    this.runScripts = createScripts(this.world, setup.cars);
    this.record = new RaceRecord(this.world, traceHz);
    this.marked = changesSimulation(setup.tuning ?? {});
    this.refreshHud();
  }

  get player(): number {
    return this.world.cars[0];
  }

  /** Whether every car has finished or run out of time. Ticks after that are only for show. */
  get over(): boolean {
    return this.finalReport !== null;
  }

  /** Gives the player's command from the next tick on. Only a human driver's is heeded. */
  drive(raw: DriverCommand): void {
    if (this.setup.cars[0].driver.kind !== 'human' || this.playerFinished) return;
    const command = quantise(raw);
    if (!sameCommand(command, this.command))
      this.apply({ kind: 'command', tick: this.now, command });
  }

  recover(): void {
    if (this.now >= 0 && !this.playerFinished) this.apply({ kind: 'recover', tick: this.now });
  }

  /** Tells the race that its frames were interrupted. */
  interrupt(): void {
    this.apply({ kind: 'interrupt', tick: this.now });
  }

  /** Replaces all tuning changes, from the next tick on. */
  tune(changes: TuningChanges): void {
    this.apply({ kind: 'tuning', tick: this.now, changes: { ...changes } });
  }

  /** The one door for inputs, live or replayed. */
  apply(input: RaceInput): void {
    const { world, player } = this;
    if (!this.over) this.inputs.push(input);
    switch (input.kind) {
      case 'command':
        this.command = input.command;
        writeCommand(world, player, input.command);
        break;
      case 'recover':
        world.command.recover[player] = 1;
        break;
      case 'interrupt':
        for (const car of world.cars) forgetSpeed(world, car);
        break;
      case 'tuning':
        world.tuning = createTuning(input.changes);
        this.marked ||= changesSimulation(input.changes);
        break;
    }
  }

  tick(): void {
    const { world } = this;
    const firstEvent = world.events.length;
    this.runScripts();
    this.schedule.tick(this.probe);
    if (!this.over) {
      this.record.observe(firstEvent);
      this.settleFinishers();
    }
    for (const watcher of this.watchers) watcher();
  }

  /** Runs the HUD system alone, as happens while paused. */
  refreshHud(): void {
    this.schedule.idle();
  }

  /** The race as it stands, or as it stood when it was over. */
  report(): Report {
    return this.finalReport ?? createReport(this.world, this.setup, this.record);
  }

  private get now(): number {
    return this.world.clock.tick;
  }

  private get playerFinished(): boolean {
    return this.world.checkpoint.finished[this.player] === 1;
  }

  private settleFinishers(): void {
    const { world } = this;
    const { finished, retired } = world.checkpoint;
    let racing = 0;
    for (const car of world.cars) {
      if (!finished[car] && !retired[car]) racing++;
      // A finished car drives on, whoever brought it to the line.
      if (finished[car] && !isRival(world, car)) enlistRival(world, car, 'easy', car);
    }
    if (racing === 0) this.finalReport = this.report();
  }
}
