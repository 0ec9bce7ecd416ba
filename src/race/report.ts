import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { creditedGates } from '../../systems/model/gate-count';
import { hashWorld } from './hash';
import { tracePoint, type Hit, type RaceRecord, type TracePoint } from './record';
import type { RaceSetup } from './setup';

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
  trace?: TracePoint[];
}

/** Whoever has a wall clock adds `wallSeconds`. */
export interface Report {
  circuit: string;
  raceSeconds: number;
  hash: string;
  gateGap: string | null;
  cars: CarReport[];
}

export function createReport(world: RaceWorld, setup: RaceSetup, record: RaceRecord): Report {
  const { checkpoint, clock } = world;
  const cars = world.cars.map((car, i): CarReport => {
    const { x, y, heading, speed } = tracePoint(world, car);
    const finished = checkpoint.finished[car] === 1;
    return {
      name: setup.cars[i].name,
      gridSlot: checkpoint.gridSlot[car],
      place: checkpoint.place[car],
      finished,
      timeSeconds: finished ? checkpoint.timeSeconds[car] : null,
      lapSeconds: [...checkpoint.lapSeconds[car]],
      gates: creditedGates(
        checkpoint.completedLaps[car],
        checkpoint.gatesPerLap[car],
        checkpoint.nextGate[car],
      ),
      recoveries: checkpoint.recoveries[car],
      passes: record.passes.count[car],
      damage: world.damage.amount[car],
      x,
      y,
      heading,
      speed,
      hits: [...record.hits[car]],
      ...(record.traceHz ? { trace: [...record.traces[car]] } : {}),
    };
  });
  return {
    circuit: world.circuit.id,
    raceSeconds: Math.max(0, clock.tick) / TICKS_PER_SECOND,
    hash: hashWorld(world),
    gateGap: world.hud.gateGap,
    cars,
  };
}
