import { ASSISTS, type Assist } from '../../../components/assists';
import { NEUTRAL, type DriverCommand } from '../../../components/command';
import type { RaceEvent } from '../../../components/events';
import type { RaceInput } from '../../../components/inputs';
import { changesSimulation, type TuningChanges } from '../../../components/tuning';
import type { RaceWorld } from '../../../components/world';
import { isRival } from '../../../systems/model/drivers';
import { quantise, readCommand, sameCommand } from '../commands';
import { Race, type SavedRace } from '../race';
import type { RaceSetup } from '../setup';
import { FrameClock, LONGEST_FRAME_SECONDS } from './frame-clock';
import { History } from './history';

/** What a person has asked for. It is compared with the race on each tick, which may have gone back. */
interface Wish {
  readonly car: number;
  command: DriverCommand | null;
  assists: readonly Assist[] | null;
}

function helpDiffers({ assists }: RaceWorld, car: number, wanted: readonly Assist[]): boolean {
  if (wanted.length === 0 && !assists.used[car]) return false;
  return ASSISTS.some((it) => wanted.includes(it) !== (assists[it][car] === 1));
}

/** Runs a race in frames: it turns what people ask for into inputs, and can pause and go back. */
export class LiveRace {
  readonly race: Race;
  readonly clock = new FrameClock();
  /** Set by changed simulation tuning, or by bent time. A marked race earns nothing. */
  marked: boolean;

  private readonly history: History;
  private readonly wishes: Wish[] = [];
  private tuning: TuningChanges;
  private pending: RaceInput[] = [];
  private events: RaceEvent[] = [];

  /** It begins `from` a saved moment, if one is given. */
  constructor(setup: RaceSetup, from?: SavedRace) {
    this.race = new Race(setup);
    if (from) this.race.restore(from);
    this.history = new History(this.race);
    this.tuning = this.race.world.tuningChanges;
    this.marked = this.tuned;
  }

  /** The furthest tick that the race has been to, on the way that it is still going. */
  get furthest(): number {
    return this.history.furthest;
  }

  /** Whether it now runs with changed simulation tuning. */
  get tuned(): boolean {
    return changesSimulation(this.tuning);
  }

  /** What the car's driver asks for, before slew. */
  commandOf(car: number): DriverCommand {
    const asked = this.retracing ? null : this.wishOf(car).command;
    return asked && !isRival(this.race.world, car) ? asked : readCommand(this.race.world, car);
  }

  /** Gives a person's command from the next tick on. A new one takes over from their earlier self. */
  drive(car: number, raw: DriverCommand): void {
    const command = quantise(raw);
    const wish = this.wishOf(car);
    if (!sameCommand(command, wish.command ?? NEUTRAL)) this.history.forgetFuture();
    wish.command = command;
  }

  /** Gives a person this help from the next tick on, until they finish. */
  help(car: number, assists: readonly Assist[]): void {
    this.wishOf(car).assists = assists;
  }

  /** The input enters on the next tick, and the race goes its own way from there. */
  send(input: RaceInput): void {
    this.history.forgetFuture();
    this.pending.push(input);
  }

  /** Replaces all tuning changes from the next tick on, and again after going back. */
  tune(changes: TuningChanges): void {
    this.tuning = changes;
    this.marked ||= this.tuned;
  }

  /** Runs the ticks that a frame pays for. Once `stop` says so, the rest are left for the next. */
  advance(frameSeconds: number, stop?: () => boolean): void {
    const { clock } = this;
    const running = clock.interruption === null;
    clock.pass(frameSeconds);
    if (!running) return;
    if (frameSeconds > LONGEST_FRAME_SECONDS && frameSeconds < Infinity) this.interrupt();
    while (!stop?.() && clock.takeTick()) this.tick();
  }

  tick(): void {
    const events = this.race.tick(this.takeInputs());
    if (events.length > 0) this.events.push(...events);
  }

  /** What has happened since the last call. */
  takeEvents(): readonly RaceEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  pause(): void {
    if (!this.clock.interruption) this.interrupt();
    for (const wish of this.wishes) wish.command &&= NEUTRAL;
    this.clock.pause();
  }

  resume(): void {
    // Before GO the start lights are countdown enough.
    this.clock.resume(this.race.now >= 0);
  }

  /** Moves to a tick up to the furthest. From there, people drive as they did until they do anew. */
  goTo(tick: number): void {
    const { race, history } = this;
    this.pending.length = 0;
    if (tick < race.now) history.goBackTo(tick);
    while (race.now < Math.min(tick, history.furthest)) this.tick();
    this.events.length = 0;
  }

  private get retracing(): boolean {
    return this.race.now < this.history.furthest;
  }

  private wishOf(car: number): Wish {
    for (const wish of this.wishes) if (wish.car === car) return wish;
    this.wishes.push({ car, command: null, assists: null });
    return this.wishes[this.wishes.length - 1];
  }

  private interrupt(): void {
    if (!this.retracing) this.pending.push({ kind: 'interrupt' });
  }

  private takeInputs(): readonly RaceInput[] {
    const { world, now } = this.race;
    const inputs = this.pending;
    this.pending = [];
    if (this.retracing) {
      inputs.push(...this.history.inputsAt(now).filter(({ kind }) => kind !== 'tuning'));
    } else {
      for (const { car, command, assists } of this.wishes) {
        const steers = command && !sameCommand(command, readCommand(world, car));
        const helps = assists && helpDiffers(world, car, assists);
        if (!(steers || helps) || isRival(world, car)) continue;
        if (steers) inputs.push({ kind: 'command', car, command });
        if (helps) inputs.push({ kind: 'help', car, assists });
      }
    }
    if (this.tuning !== world.tuningChanges) inputs.push({ kind: 'tuning', changes: this.tuning });
    return inputs;
  }
}
