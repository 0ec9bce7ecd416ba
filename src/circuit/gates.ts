import type { Gate } from '../../components/circuit';
import { poseAt, valueAt, type CentreLine } from '../../systems/model/lap-position';
import { clamp } from '../../systems/model/scalar';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { LIMITS, type CircuitFile } from './file';
import type { Sides } from './sides';

const USUAL_GAP_METRES = 200;
const USUAL_LEAST_COUNT = 4;
const LEAST_GAP_METRES = 10;

/** The lap distance of each gate, ending with the finish line's. */
export function gateDistances(lengthMetres: number, gates: CircuitFile['gates']): number[] {
  const usual = Math.round(lengthMetres / USUAL_GAP_METRES);
  const wanted = gates ?? clamp(usual, USUAL_LEAST_COUNT, LIMITS.gates.max);
  const before = Array.isArray(wanted)
    ? wanted
    : Array.from({ length: wanted - 1 }, (_, i) => ((i + 1) * lengthMetres) / wanted);
  const distances = [...before, lengthMetres];
  const crowded = distances.findIndex((at, i) => at - (distances[i - 1] ?? 0) < LEAST_GAP_METRES);
  if (crowded < 0) return distances;
  const room = { gap: LEAST_GAP_METRES, lap: Math.floor(lengthMetres) };
  throw new BadInput(
    Array.isArray(wanted)
      ? message('circuit.gateOutOfPlace', { ...room, index: Math.min(crowded, wanted.length - 1) })
      : message('circuit.gatesDoNotFit', { ...room, count: wanted }),
  );
}

export function gateAt(road: CentreLine, sides: Sides, distance: number): Gate {
  const left = poseAt(road, distance, valueAt(road, sides.left.barrier, distance));
  const right = poseAt(road, distance, -valueAt(road, sides.right.barrier, distance));
  return { distance, x1: left.x, y1: left.y, x2: right.x, y2: right.y };
}
