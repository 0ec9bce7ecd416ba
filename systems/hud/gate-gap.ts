import { MAX_GATES, MAX_LAPS, MIN_GATES } from '../../components/checkpoint';
import { creditedGates } from '../model/gate-count';

export interface GateCounters {
  /** Whether the car's physics state is valid. */
  valid: boolean;
  gatesPerLap: number;
  raceLaps: number;
  completedLaps: number;
  nextGate: number;
  finished: boolean;
}

const isCount = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

const isSound = (car: GateCounters): boolean =>
  car.valid &&
  isCount(car.gatesPerLap, MIN_GATES, MAX_GATES) &&
  isCount(car.raceLaps, 1, MAX_LAPS) &&
  isCount(car.completedLaps, 0, car.raceLaps) &&
  isCount(car.nextGate, 0, car.finished ? 0 : car.gatesPerLap - 1) &&
  car.finished === (car.completedLaps === car.raceLaps);

const gatesOf = (car: GateCounters): number =>
  creditedGates(car.completedLaps, car.gatesPerLap, car.nextGate);

/** Credited gates more than the rival's. It is not a race position. Null where it must be hidden. */
export function gateLead(player: GateCounters, rival: GateCounters): number | null {
  if (player.finished || !isSound(player) || !isSound(rival)) return null;
  if (player.gatesPerLap !== rival.gatesPerLap || player.raceLaps !== rival.raceLaps) return null;
  return gatesOf(player) + gatesOf(rival) === 0 ? null : gatesOf(player) - gatesOf(rival);
}
