import type { Theme } from '../../components/circuit';
import { fingerprint } from '../../systems/model/fingerprint';
import type { CircuitFile } from './file';
import { gateDistances } from './gates';
import { gridSize } from './grid';
import { layRoad, type Road } from './road';

/** What a menu needs to list a circuit. */
export interface CircuitSummary {
  id: string;
  key: string;
  name: string;
  theme: Theme;
  lengthMetres: number;
  maxCars: number;
  /** The centre line from the finish line, with enough points for a small map. */
  outline: [number, number][];
}

export const USUAL_RUNOFF_METRES = 6;
const OUTLINE_POINTS = 320;

/** A circuit with no id of its own is known by its key. */
export function identify(
  file: CircuitFile,
  road: Road,
  id?: string,
): Pick<CircuitSummary, 'id' | 'key' | 'name' | 'theme'> {
  const key = fingerprint([
    road.x,
    road.y,
    road.halfWidth.left,
    road.halfWidth.right,
    road.surface,
    gateDistances(road.lengthMetres, file.gates),
    [file.runoff ?? USUAL_RUNOFF_METRES],
  ]);
  return { id: id ?? `custom-${key}`, key, name: file.name, theme: file.theme ?? 'parkland' };
}

/** Cheap, because it builds no barriers and solves no racing line. */
export function summarise(file: CircuitFile, id?: string): CircuitSummary {
  const road = layRoad(file.points);
  const stride = Math.ceil(road.count / OUTLINE_POINTS);
  return {
    ...identify(file, road, id),
    lengthMetres: road.lengthMetres,
    maxCars: gridSize(road.lengthMetres),
    outline: Array.from({ length: Math.ceil(road.count / stride) }, (_, i) => [
      road.x[i * stride],
      road.y[i * stride],
    ]),
  };
}
