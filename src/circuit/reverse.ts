import { type CircuitFile, type CircuitPoint } from './file';
import { isReversed, reversedName } from './ids';
import { layRoad } from './road';

/** The finish line stays. Left and right change places, and a surface runs from its other end. */
export function reversePoints(points: readonly CircuitPoint[]): CircuitPoint[] {
  return points.map((_, i) => {
    const { x, y, width, left, right } = points[(points.length - i) % points.length];
    const { surface } = points[points.length - 1 - i];
    const sides = width === undefined ? { left: right, right: left } : { width };
    return { x, y, ...sides, ...(surface && { surface }) };
  });
}

/** The same road the other way round, with each gate where it stood. */
export function reverseCircuit(file: CircuitFile): CircuitFile {
  const points = reversePoints(file.points);
  if (!Array.isArray(file.gates)) return { ...file, points };
  const { lengthMetres } = layRoad(file.points);
  return { ...file, points, gates: file.gates.map((at) => lengthMetres - at).toReversed() };
}

/** A circuit's file as it is raced under an id, which may ask for it reversed. */
export const facing = (id: string, file: CircuitFile): CircuitFile =>
  isReversed(id) ? { ...reverseCircuit(file), name: reversedName(file.name) } : file;
