import { TICKS_PER_SECOND } from '../../../components/clock';
import type { CompiledCircuit } from '../../circuit/compile';
import type { Menus } from '../../menus';
import { freshSeed } from '../../platform/seed';
import type { TuningStore } from '../../platform/tuning-store';
import { exhibition } from '../../race/exhibition';
import { LiveRace } from '../../race/live/live-race';
import type { Inspection, Intent, Mode, Picture, Status } from './mode';
import { WatchedRace } from './watched-race';

interface Parts {
  menus: Pick<Menus, 'page' | 'open'>;
  tuning: Pick<TuningStore, 'changes'>;
}

/** Rivals racing behind the menus, for ever. It is the bottom of the stack. */
export class Attract implements Mode {
  readonly lasting = true;
  readonly status: Status = {
    motion: 'ambient',
    silent: false,
    takesControls: false,
    atEase: true,
    starting: false,
  };
  /** Made when it is first looked at, which a link straight to a race puts off. */
  private watched: WatchedRace | null = null;

  constructor(
    private readonly parts: Parts,
    public circuit: CompiledCircuit,
  ) {}

  get subject(): WatchedRace {
    return (this.watched ??= this.nextRace());
  }

  get picture(): Picture {
    return { viewpoint: this.subject.viewpoint, notes: null, seat: null };
  }

  /** It goes on at the circuit just left, whose land is already built. */
  enter(left: Mode | null): void {
    const { menus } = this.parts;
    this.circuit = left?.circuit ?? this.circuit;
    this.watched = null;
    if (menus.page === null) menus.open('main');
  }

  advance(seconds: number): boolean {
    if (this.watched?.race.over) this.watched = null;
    this.subject.live.advance(seconds);
    this.subject.look();
    return true;
  }

  handle({ kind }: Intent): boolean {
    if (kind === 'retune') this.watched?.live.tune(this.parts.tuning.changes);
    return false;
  }

  inspect(): Inspection {
    return { ...this.subject.inspect(), phase: 'menu' };
  }

  private nextRace(): WatchedRace {
    const tuning = this.parts.tuning.changes;
    const live = new LiveRace({ ...exhibition(this.circuit, freshSeed()), tuning });
    while (live.race.now < -TICKS_PER_SECOND / 2) live.race.tick();
    return new WatchedRace(live, live.race.world.cars[0]);
  }
}
