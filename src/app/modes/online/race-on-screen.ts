import { TICK_SECONDS } from '../../../../components/clock';
import { NEUTRAL, type DriverCommand } from '../../../../components/command';
import type { RaceWorld } from '../../../../components/world';
import { wrap } from '../../../../systems/model/scalar';
import type { Subject } from '../../../debug/host';
import { message, type Message } from '../../../formats/message';
import { createAutopilot } from '../../../net/client/autopilot';
import type { SharedRace } from '../../../net/client/shared-race';
import { AWAY, commandOf, RECOVER, wordOf } from '../../../net/rollback/word';
import { peopleAreHome, timeLimit } from '../../../net/time-limit';
import { Viewpoint } from '../../../race/view/viewpoint';
import type { Inspection, Picture } from '../mode';

/** Those who are still racing are told of the time limit this long before it. */
const WARNING_SECONDS = 30;

/** A room's race, as this player drives or watches it. The debug panel can only look. */
export class RaceOnScreen implements Subject {
  readonly race = null;
  readonly world: RaceWorld;
  viewpoint: Viewpoint;
  /** Null for a latecomer. */
  readonly car: number | null;
  private readonly autopilot: (() => number) | null;
  private word = wordOf(NEUTRAL);
  private recover = 0;

  constructor(
    readonly shared: SharedRace,
    onAutopilot: boolean,
  ) {
    const { race } = shared.predicted;
    this.world = race.world;
    this.car = race.world.cars[shared.seat] ?? null;
    this.viewpoint = new Viewpoint(shared.smoothing.view, this.car ?? race.world.cars[0]);
    this.autopilot = onAutopilot && this.car ? createAutopilot(race, this.car) : null;
  }

  get followedName(): string {
    return this.world.entrants[this.viewpoint.car].name;
  }

  picture(connected: boolean): Picture {
    const { viewpoint, car } = this;
    const notes = {
      badge: connected ? this.badge : message('badge.reconnecting'),
      objective: this.objective,
    };
    return {
      viewpoint,
      notes,
      seat: car ? { drives: !this.autopilot, rewind: null, noRestart: true } : null,
    };
  }

  /** `command` is null while the player is in a menu. */
  advance(seconds: number, command: DriverCommand | null): void {
    const { shared } = this;
    shared.advance(seconds, () => {
      if (!command) return AWAY;
      this.word = this.autopilot ? this.autopilot() : wordOf(command) | this.recover;
      this.recover = 0;
      return this.word;
    });
    this.viewpoint.update(shared.events.take(), shared.alpha, null);
  }

  askForRecovery(): void {
    this.recover = RECOVER;
  }

  /** Moves a latecomer's view so many places back. */
  follow(places: number): void {
    if (this.car) return;
    const { standings } = this.world;
    const place = wrap(standings.indexOf(this.viewpoint.car) + places, standings.length);
    this.viewpoint = new Viewpoint(this.viewpoint.race, standings[place]);
  }

  inspect(stage: 'driving' | 'paused' | 'ended'): Inspection {
    const { confirmed, predicted } = this.shared;
    const command = commandOf(this.word);
    if (stage === 'ended') return { report: confirmed.race.report(), command, phase: 'finished' };
    const report = predicted.race.report();
    if (stage === 'paused') return { report, command, phase: 'paused' };
    if (this.home) return { report, command, phase: 'finished' };
    return { report, command, phase: predicted.now < 0 ? 'countdown' : 'racing' };
  }

  span(): { first: number; last: number } {
    return { first: this.world.clock.tick, last: this.world.clock.tick };
  }

  // Time is the server's.
  setTimeScale(): void {}
  goTo(): void {}
  step(): void {}

  private get home(): boolean {
    return (
      this.car !== null && this.shared.confirmed.race.world.checkpoint.finished[this.car] === 1
    );
  }

  private get badge(): Message | null {
    if (!this.car) return message('badge.watching');
    return this.autopilot && message('badge.autopilot');
  }

  private get objective(): Message | null {
    const { world } = this.shared.confirmed.race;
    if (!this.shared.started) return message('online.waitingForGrid');
    if (peopleAreHome(world)) return null;
    const seconds = Math.max(0, Math.ceil(timeLimit(world) - world.clock.tick * TICK_SECONDS));
    if (this.home) return message('online.waitingForFinish', { seconds });
    return seconds <= WARNING_SECONDS ? message('online.timeLeft', { seconds }) : null;
  }
}
