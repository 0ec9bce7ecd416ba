import type { CompiledCircuit } from '../../../circuit/compile';
import type { Menus } from '../../../menus';
import type { Devices } from '../../../platform/input';
import type { TuningStore } from '../../../platform/tuning-store';
import { LiveRace } from '../../../race/live/live-race';
import type { RaceSetup } from '../../../race/setup';
import type { Circuits } from '../../circuits';
import type { Game } from '../../game';
import type { Address } from '../../startup/address';
import type { Saves } from '../../../platform/storage/saves';
import type { Inspection, Intent, Send, Status } from '../mode';
import { pauseOrResume } from '../pausing';
import { WatchedRace } from '../watched-race';

/** Time to enjoy the finish before a page covers it. */
export const FLOURISH_SECONDS = 1.8;

/** The profile is only read: nothing that is raced together reaches the records. */
export interface PartyParts {
  address: Address;
  circuits: Pick<Circuits, 'load' | 'summaries'>;
  devices: Devices;
  game: Pick<Game, 'mode' | 'open'>;
  menus: Menus;
  saves: Pick<Saves, 'profile'>;
  tuning: Pick<TuningStore, 'changes'>;
  send: Send;
}

/** What a split-screen race and a turn at the phone have in common. The first car is a person's. */
export abstract class SharedRace {
  readonly lasting = false;
  readonly circuit: CompiledCircuit;
  readonly subject: WatchedRace;
  protected readonly live: LiveRace;
  /** Set once the result stands. */
  protected over = false;

  constructor(
    protected readonly parts: PartyParts,
    setup: RaceSetup,
  ) {
    this.circuit = setup.circuit;
    this.live = new LiveRace({ ...setup, tuning: parts.tuning.changes });
    this.subject = new WatchedRace(this.live, this.live.race.world.cars[0]);
  }

  get status(): Status {
    const { clock, race } = this.live;
    const atRest = this.over && this.parts.menus.page !== null;
    return {
      motion: clock.paused || atRest ? 'still' : 'live',
      silent: clock.paused || atRest,
      takesControls: true,
      // A reload would lose the table.
      atEase: false,
      starting: race.now < 0 && !clock.paused,
    };
  }

  handle(intent: Intent): boolean {
    const { live, parts } = this;
    if (!this.over && pauseOrResume(intent, live, parts.menus, () => [])) return true;
    if (intent.kind === 'retune') live.tune(parts.tuning.changes);
    // Only from the pause page, so that no stray press takes a race from the others.
    if (intent.kind === 'restart' && parts.menus.page === 'pause') this.restart();
    return false;
  }

  inspect(): Inspection {
    return this.subject.inspect();
  }

  protected recoverCar(car: number): void {
    if (!this.live.clock.interruption) this.live.send({ kind: 'recover', car });
  }

  protected abstract restart(): void;
}
