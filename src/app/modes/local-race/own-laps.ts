import type { LapEvent } from '../../../../components/events';
import { beats } from '../../../../systems/model/shown';
import type { Saves } from '../../../platform/storage/saves';
import { openGhosts } from '../../../platform/storage/transfer';
import { outingOf } from '../../../profile/finish/from-race';
import type { CircuitRecord, Mark } from '../../../profile/profile';
import {
  recordIn,
  secondsWithin,
  setsLapRecords,
  toBeatIn,
  type Outing,
} from '../../../profile/records/by-car';
import { recordAt } from '../../../profile/records/records';
import { ghostOf } from '../../../race/ghost/from-footage';
import { isFlying, type Ghost } from '../../../race/ghost/ghost';
import type { Race } from '../../../race/race';
import type { Recorder } from '../../../race/replay/recorder';
import { onDemand, type Refuser } from '../../on-demand';

export interface GhostParts {
  saves: Pick<Saves, 'profile' | 'shelf'>;
  menus: Refuser;
}

/** A lap of the player's own, and how it was driven. */
export type OwnLap = Omit<Mark, 'seconds'> & { ghost: Ghost };

/** The player's laps in one car and weather: the one behind the record, and the best of this race. */
export class OwnLaps {
  /** The lap that was the record when it was last looked at. */
  private stored: Ghost | null = null;
  /** The best flying lap that has counted in this race. */
  private flying: (LapEvent & Pick<Outing, 'assisted'>) | null = null;

  constructor(
    private readonly parts: GhostParts,
    private readonly race: Race,
    private readonly car: number,
    private readonly recorder: Recorder,
  ) {
    // A released record has no car until its ghost has been read.
    const marks = [recordIn(this.records, this.outing), toBeatIn(this.records, this.outing)];
    const times = new Set(marks.flatMap(({ lap }) => (lap ? [lap.seconds] : [])));
    if (times.size === 0) return;
    void onDemand(parts.menus, openGhosts(parts.saves.shelf), async (store) => {
      for (const seconds of times) {
        const ghost = await store.find(race.setup.circuit.key, seconds);
        if (ghost?.model === this.outing.model && beats(seconds, this.stored?.lapSeconds)) {
          this.stored = ghost;
        }
      }
    });
  }

  /** Help can be switched on in mid-race. */
  get outing(): Outing {
    return outingOf(this.race, this.car);
  }

  get mark(): Mark | null {
    return recordIn(this.records, this.outing).lap;
  }

  /** The best lap that counts towards this build's targets. */
  get gradedSeconds(): number | null {
    const { flying } = this;
    const seconds = secondsWithin(this.mark, this.outing.upgrades);
    return flying && beats(flying.seconds, seconds) ? flying.seconds : seconds;
  }

  /** The lap that holds the record, where it is known. */
  get record(): Ghost | null {
    return this.stored?.lapSeconds === this.mark?.seconds ? this.stored : null;
  }

  /** Whether there is a flying lap to send to a friend. */
  get canSend(): boolean {
    return this.flying !== null || this.flyingRecord !== null;
  }

  /** The quickest flying lap. An `answer` is this race's, unless the record was set in the same build. */
  toSend(answer: boolean): OwnLap | null {
    const { flying, flyingRecord: record } = this;
    const { engine, grip } = this.outing.upgrades;
    const fits = !answer || (record?.upgrades?.engine === engine && record.upgrades.grip === grip);
    if (!flying || (fits && record && record.ghost.lapSeconds <= flying.seconds)) return record;
    const ghost = this.ghostOf(flying);
    return ghost && { ghost, upgrades: this.outing.upgrades, assisted: flying.assisted };
  }

  /** Call for each lap that counts. */
  note(lap: LapEvent): void {
    if (!setsLapRecords(this.race.setup.kind, this.outing.weather)) return;
    const standing = this.race.setup.kind === 'race' && lap.lap === 1;
    if (!standing && beats(lap.seconds, this.flying?.seconds))
      this.flying = { ...lap, assisted: this.outing.assisted };
  }

  /** The race has gone back, and its recording holds no lap that ended after that time. */
  forgetAfter(seconds: number): void {
    if (this.flying && this.flying.at > seconds) this.flying = null;
  }

  /** Call when a lap has been offered to the records, with the promise of that write. */
  keep(lap: LapEvent, recorded: Promise<void>): void {
    const { parts, race } = this;
    const ghost = lap.seconds === this.mark?.seconds && this.ghostOf(lap);
    if (!ghost) return;
    this.stored = ghost;
    void onDemand(parts.menus, openGhosts(parts.saves.shelf), async (store) => {
      // That write brings in any record that another tab has set.
      await recorded;
      if (ghost.lapSeconds === this.mark?.seconds) await store.keep(race.setup.circuit, ghost);
    });
  }

  private get records(): CircuitRecord {
    return recordAt(this.parts.saves.profile, this.race.setup.circuit.key);
  }

  private get flyingRecord(): OwnLap | null {
    const { record: ghost, mark } = this;
    return ghost && mark && isFlying(ghost, this.race.setup.circuit) ? { ...mark, ghost } : null;
  }

  private ghostOf(lap: LapEvent): Ghost | null {
    return ghostOf(this.recorder.glimpse(), lap, this.outing.model);
  }
}
