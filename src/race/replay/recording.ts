import type { CarIdentity } from '../../../components/cars';
import type { CircuitFile } from '../../circuit/file';
import type { Report } from '../report';
import type { Footage } from './tape';

/** What happened in a race, with all that it takes to show it. No simulation is needed. */
export interface Recording<Film extends Footage = Footage> {
  circuit: { id: string; key: string; file: CircuitFile };
  /** A RaceSetup without its circuit. More than this is read only by the simulation that wrote it. */
  setup: { cars: readonly CarIdentity[] };
  /** Whether the simulation's tuning was ever changed. */
  tuned: boolean;
  /** As it stood at the last tick. */
  report: Report;
  footage: Film;
}
