import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { creditedGates } from '../../systems/model/gate-count';
import { wrapAngle } from '../../systems/model/trig';
import { SIMULATION_VERSION } from './version';
import type { RaceView } from './view/race-view';

export interface Hit {
  at: number;
  speed: number;
  /** Impulse / mass. */
  deltaV: number;
  added: number;
}

export interface CarReport {
  name: string;
  gridSlot: number;
  place: number;
  finished: boolean;
  timeSeconds: number | null;
  lapSeconds: number[];
  gates: number;
  recoveries: number;
  passes: number;
  damage: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  hits: Hit[];
}

export interface Report {
  circuit: string;
  simulation: number;
  raceSeconds: number;
  hash: string;
  /** The first car's, or null while its HUD hides it. */
  gateLead: number | null;
  cars: CarReport[];
}

/** What a report says of a car's past, which no view shows. */
type CarHistory = Pick<CarReport, 'gridSlot' | 'lapSeconds' | 'hits'>;

function carReport(race: RaceView, car: number, history: CarHistory): CarReport {
  const { chassis, checkpoint } = race;
  const finished = checkpoint.finished[car] === 1 && !race.elimination.outOnLap[car];
  return {
    name: race.entrants[car].name,
    gridSlot: history.gridSlot,
    place: checkpoint.place[car],
    finished,
    timeSeconds: finished ? checkpoint.timeSeconds[car] : null,
    lapSeconds: history.lapSeconds,
    gates: creditedGates(
      checkpoint.completedLaps[car],
      checkpoint.gatesPerLap[car],
      checkpoint.nextGate[car],
    ),
    recoveries: checkpoint.recoveries[car],
    passes: race.passes.count[car],
    damage: race.damage.amount[car],
    x: chassis.x[car],
    y: chassis.y[car],
    heading: wrapAngle(chassis.heading[car]),
    speed: chassis.speed[car],
    hits: history.hits,
  };
}

/** The report of the moment that a view shows. */
export function reportOn(
  race: RaceView,
  { simulation, hash }: Pick<Report, 'simulation' | 'hash'>,
  historyOf: (car: number, index: number) => CarHistory,
): Report {
  const gateLead = race.hud.gateLead[race.cars[0]];
  return {
    circuit: race.circuit.id,
    simulation,
    raceSeconds: Math.max(0, race.clock.tick) / TICKS_PER_SECOND,
    hash,
    gateLead: Number.isNaN(gateLead) ? null : gateLead,
    cars: race.cars.map((car, i) => carReport(race, car, historyOf(car, i))),
  };
}

export function createReport(world: RaceWorld, hash: string): Report {
  const { checkpoint, damage } = world;
  return reportOn(world, { simulation: SIMULATION_VERSION, hash }, (car) => ({
    gridSlot: checkpoint.gridSlot[car],
    lapSeconds: [...checkpoint.lapSeconds[car]],
    hits: damage.hitAt[car].map((at, i) => ({
      at,
      speed: damage.hitSpeed[car][i],
      deltaV: damage.hitDeltaV[car][i],
      added: damage.hitAdded[car][i],
    })),
  }));
}
