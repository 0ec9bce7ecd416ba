import { changesSimulation } from '../../../components/tuning';
import type { Race } from '../race';
import type { Recording } from './recording';
import { Tape, type Footage, type WrittenFootage } from './tape';

/** Records a race from now until it is over, and follows it when it goes back. */
export class Recorder {
  private readonly tape: Tape;
  /** The first tick to be run with changed tuning. */
  private tunedFrom: number;

  constructor(
    private readonly race: Race,
    mostBytes?: number,
  ) {
    const { world } = race;
    this.tape = new Tape(world, world.cars.length, race.now, mostBytes);
    this.tunedFrom = changesSimulation(world.tuningChanges) ? -Infinity : Infinity;
    race.watchers.add((events, inputs) => {
      const { now } = race;
      if (now > race.lastTick) return;
      this.tape.record(now, events, inputs);
      if (race.over) this.tape.end(now);
      if (now > this.tunedFrom) return;
      const tuned = inputs.some((it) => it.kind === 'tuning' && changesSimulation(it.changes));
      this.tunedFrom = tuned ? now : Infinity;
    });
  }

  /** The footage so far, to be read before the next tick. */
  glimpse(): Footage {
    return this.tape.glimpse(this.race.lastTick);
  }

  /** The race so far. */
  recording(): Recording<WrittenFootage> {
    const { race } = this;
    const { circuit, ...setup } = race.setup;
    return {
      circuit: { id: circuit.id, key: circuit.key, file: circuit.file },
      setup,
      tuned: this.tunedFrom <= race.lastTick,
      report: race.report(),
      footage: this.tape.footage(race.lastTick),
    };
  }
}
