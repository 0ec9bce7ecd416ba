import type { CarId } from '../../components/cars';
import type { Race } from './race';

export interface CarResult {
  name: string;
  model: CarId;
  paint: string;
  isPlayer: boolean;
  /** Position in the setup's list of cars. */
  index: number;
  place: number;
  status: 'racing' | 'finished' | 'not-finished';
  timeSeconds: number | null;
  bestLapSeconds: number | null;
}

/** The player's own result. It is final from the moment that they finish. */
export interface PlayerResult {
  place: number;
  cars: number;
  timeSeconds: number;
  lapSeconds: number[];
  /** Seconds into this race's best lap at each gate; empty unless that lap beat the record. */
  bestSplits: number[];
  recoveries: number;
  offRoadSeconds: number;
}

/** Every car, leader first. */
export function classification({ world, setup }: Race): CarResult[] {
  const { checkpoint } = world;
  return world.standings.map((car) => {
    const index = world.cars.indexOf(car);
    const { name, model, paint } = setup.cars[index];
    const laps = checkpoint.lapSeconds[car];
    const finished = checkpoint.finished[car] === 1;
    return {
      name,
      model,
      paint,
      isPlayer: index === 0,
      index,
      place: checkpoint.place[car],
      status: finished ? 'finished' : checkpoint.retired[car] ? 'not-finished' : 'racing',
      timeSeconds: finished ? checkpoint.timeSeconds[car] : null,
      bestLapSeconds: laps.length > 0 ? Math.min(...laps) : null,
    };
  });
}

/** Null until the player finishes. */
export function playerResult({ world }: Race): PlayerResult | null {
  const { checkpoint } = world;
  const [player] = world.cars;
  if (!checkpoint.finished[player]) return null;
  const lapSeconds = [...checkpoint.lapSeconds[player]];
  const bestSplits = checkpoint.bestSplits[player];
  return {
    place: checkpoint.place[player],
    cars: world.cars.length,
    timeSeconds: checkpoint.timeSeconds[player],
    lapSeconds,
    bestSplits: bestSplits.at(-1) === Math.min(...lapSeconds) ? [...bestSplits] : [],
    recoveries: checkpoint.recoveries[player],
    offRoadSeconds: checkpoint.offRoadSeconds[player],
  };
}
