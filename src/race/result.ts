import type { CarId } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { isHuman } from '../../systems/model/drivers';
import { asShown } from '../../systems/model/shown';

export interface CarResult {
  name: string;
  model: CarId;
  paint: string;
  /** Whether the car is a person's. */
  isPlayer: boolean;
  /** Position in the setup's list of cars. */
  index: number;
  place: number;
  status: 'racing' | 'finished' | 'not-finished' | 'eliminated';
  timeSeconds: number | null;
  bestLapSeconds: number | null;
}

/** One car's own result. It is final from the moment that the car finishes. */
export interface PlayerResult {
  place: number;
  cars: number;
  /** Whether the car was put out. Its time is then that moment's, and it is short of laps. */
  eliminated: boolean;
  timeSeconds: number;
  lapSeconds: number[];
  /** Seconds into this race's best lap at each gate; empty unless that lap beat the record. */
  bestSplits: number[];
  recoveries: number;
  offRoadSeconds: number;
  drivenMetres: number;
}

function statusOf({ checkpoint, elimination }: RaceWorld, car: number): CarResult['status'] {
  if (elimination.outOnLap[car]) return 'eliminated';
  if (checkpoint.finished[car]) return 'finished';
  return checkpoint.retired[car] ? 'not-finished' : 'racing';
}

/** Every car, leader first. */
export function classification(world: RaceWorld): CarResult[] {
  const { checkpoint } = world;
  return world.standings.map((car) => {
    const { name, model, paint } = world.entrants[car];
    const laps = checkpoint.lapSeconds[car];
    const status = statusOf(world, car);
    return {
      name,
      model,
      paint,
      isPlayer: isHuman(world, car),
      index: world.cars.indexOf(car),
      place: checkpoint.place[car],
      status,
      timeSeconds: status === 'finished' ? checkpoint.timeSeconds[car] : null,
      bestLapSeconds: laps.length > 0 ? Math.min(...laps) : null,
    };
  });
}

/** Null until the car finishes, or is put out. */
export function resultOf(
  { checkpoint, elimination, splits, cars }: RaceWorld,
  car: number,
): PlayerResult | null {
  if (!checkpoint.finished[car]) return null;
  const lapSeconds = [...checkpoint.lapSeconds[car]];
  const bestSplits = splits.best[car];
  const bestLap = asShown(Math.min(...lapSeconds));
  const isOwn = lapSeconds.some((lap) => lap === bestSplits.at(-1) && asShown(lap) === bestLap);
  return {
    place: checkpoint.place[car],
    cars: cars.length,
    eliminated: elimination.outOnLap[car] > 0,
    timeSeconds: checkpoint.timeSeconds[car],
    lapSeconds,
    bestSplits: isOwn ? [...bestSplits] : [],
    recoveries: checkpoint.recoveries[car],
    offRoadSeconds: checkpoint.offRoadSeconds[car],
    drivenMetres: checkpoint.drivenMetres[car],
  };
}
