import type { LapEvent } from '../../../../components/events';
import type { Saves } from '../../../platform/storage/saves';
import { openGhosts } from '../../../platform/storage/transfer';
import { recordAt } from '../../../profile/records/records';
import { ghostOf } from '../../../race/ghost/from-footage';
import type { Ghost } from '../../../race/ghost/ghost';
import { GhostPacer } from '../../../race/ghost/pacer';
import type { Race } from '../../../race/race';
import type { Recorder } from '../../../race/replay/recorder';
import { onDemand, type Refuser } from '../../on-demand';
import type { Notes } from '../mode';

export interface GhostParts {
  saves: Pick<Saves, 'profile' | 'shelf'>;
  menus: Refuser;
}

/** The ghosts of one car's race: the one that it chases, and the lap behind the player's record. */
export class GhostChase {
  private pacer: GhostPacer | null = null;
  /** The lap that was the circuit's record when it was last looked at. */
  private own: Ghost | null = null;

  /** A `friend`'s ghost is chased in place of the player's own, and is never kept. */
  constructor(
    private readonly parts: GhostParts,
    private readonly race: Race,
    private readonly car: number,
    private readonly friend: Ghost | null,
  ) {
    if (friend) this.chase(friend);
    const seconds = this.recordSeconds;
    if (seconds === null) return;
    void onDemand(parts.menus, openGhosts(parts.saves.shelf), async (store) =>
      this.adopt(await store.find(race.setup.circuit.key, seconds)),
    );
  }

  /** The lap that holds the circuit's record, where it is known. */
  get record(): Ghost | null {
    return this.own?.lapSeconds === this.recordSeconds ? this.own : null;
  }

  frame(alpha: number): Notes['ghost'] {
    const { pacer, race } = this;
    return pacer && { pose: pacer.pose(race.world, alpha), delta: pacer.delta(race.world) };
  }

  /** Call when a lap has been offered to the records, with the promise of that write. */
  keep(lap: LapEvent, recorder: Recorder, recorded: Promise<void>): void {
    const { parts, race } = this;
    if (lap.seconds !== this.recordSeconds) return;
    const ghost = ghostOf(recorder.recording().footage, lap, race.world.entrants[lap.car].model);
    if (!ghost) return;
    this.adopt(ghost);
    void onDemand(parts.menus, openGhosts(parts.saves.shelf), async (store) => {
      // That write brings in any record that another tab has set.
      await recorded;
      if (ghost.lapSeconds === this.recordSeconds) await store.keep(race.setup.circuit, ghost);
    });
  }

  private get recordSeconds(): number | null {
    return recordAt(this.parts.saves.profile, this.race.setup.circuit.key).bestLapSeconds;
  }

  private adopt(ghost: Ghost | null): void {
    if (ghost?.lapSeconds !== this.recordSeconds) return;
    this.own = ghost;
    // After the line, the difference shown stays the one to the ghost that was raced.
    if (!this.friend && !this.race.world.checkpoint.finished[this.car]) this.chase(ghost);
  }

  private chase(ghost: Ghost): void {
    const { kind, circuit } = this.race.setup;
    if (kind !== 'race') this.pacer = new GhostPacer(ghost, circuit, this.car);
  }
}
