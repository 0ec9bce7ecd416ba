import { SURFACES, type Circuit, type Pose } from '../../components/circuit';
import { clamp, lerp, wrap } from './scalar';
import { atan2, cos, sin } from './trig';

/** The part of a circuit that says where its centre line runs. */
export type CentreLine = Pick<
  Circuit,
  'lengthMetres' | 'count' | 'spacing' | 'x' | 'y' | 'tangentX' | 'tangentY'
>;

export interface LapPosition {
  /** Metres along the lap, from 0 to its length. */
  distance: number;
  /** Metres left of the centre line. */
  offset: number;
}

const KERB = SURFACES.indexOf('kerb');

/** The sample at or just before a distance, which may lie outside the lap. */
export const sampleAt = (line: CentreLine, distance: number): number =>
  wrap(Math.floor(distance / line.spacing), line.count);

/** A per-sample quantity, interpolated at a distance that may lie outside the lap. */
export function valueAt(line: CentreLine, values: Float64Array, distance: number): number {
  const position = distance / line.spacing;
  const whole = Math.floor(position);
  const i = wrap(whole, line.count);
  return lerp(values[i], values[i + 1 === line.count ? 0 : i + 1], position - whole);
}

/** Metres from one lap distance to another the short way round, positive forwards. */
export function gapAlong(line: CentreLine, from: number, to: number): number {
  const gap = to - from;
  if (2 * Math.abs(gap) < line.lengthMetres) return gap;
  return gap - Math.round(gap / line.lengthMetres) * line.lengthMetres;
}

/** The point `offset` metres left of the centre line, facing along the road. */
export function poseAt(line: CentreLine, distance: number, offset = 0): Pose {
  const tangentX = valueAt(line, line.tangentX, distance);
  const tangentY = valueAt(line, line.tangentY, distance);
  return {
    x: valueAt(line, line.x, distance) - tangentY * offset,
    y: valueAt(line, line.y, distance) + tangentX * offset,
    heading: atan2(tangentY, tangentX),
  };
}

const pastNormal = (line: CentreLine, i: number, x: number, y: number): number =>
  (x - line.x[i]) * line.tangentX[i] + (y - line.y[i]) * line.tangentY[i];

/**
 * Updates `position` for a point that has moved a little, by walking to the two samples whose
 * normals enclose it. A search for the nearest point would pick the wrong road at a bridge.
 */
export function follow(line: CentreLine, position: LapPosition, x: number, y: number): void {
  const { count } = line;
  let i = sampleAt(line, position.distance);
  let past = pastNormal(line, i, x, y);
  for (let steps = 0; past < 0 && steps < count; steps++) {
    i = i === 0 ? count - 1 : i - 1;
    past = pastNormal(line, i, x, y);
  }
  let next = i + 1 === count ? 0 : i + 1;
  let pastNext = pastNormal(line, next, x, y);
  for (let steps = 0; pastNext >= 0 && steps < count; steps++) {
    i = next;
    past = pastNext;
    next = i + 1 === count ? 0 : i + 1;
    pastNext = pastNormal(line, next, x, y);
  }
  const share = past > pastNext ? clamp(past / (past - pastNext), 0, 1) : 0;
  const fromCentreX = x - lerp(line.x[i], line.x[next], share);
  const fromCentreY = y - lerp(line.y[i], line.y[next], share);
  position.distance = wrap((i + share) * line.spacing, line.lengthMetres);
  position.offset =
    fromCentreY * lerp(line.tangentX[i], line.tangentX[next], share) -
    fromCentreX * lerp(line.tangentY[i], line.tangentY[next], share);
}

/**
 * Finds a pose with no history. A road whose barriers enclose the pose is preferred, and where two
 * do, at a bridge, the one that runs the pose's way.
 */
export function locate(circuit: Circuit, { x, y, heading }: Pose): LapPosition {
  const forwardX = cos(heading);
  const forwardY = sin(heading);
  const position = { distance: 0, offset: 0 };
  let best = { ...position };
  let bestScore = Infinity;
  for (let i = 0; i < circuit.count; i++) {
    const next = (i + 1) % circuit.count;
    if (pastNormal(circuit, i, x, y) < 0 || pastNormal(circuit, next, x, y) >= 0) continue;
    position.distance = (i + 0.5) * circuit.spacing;
    follow(circuit, position, x, y);
    const side = position.offset > 0 ? circuit.left : circuit.right;
    const outside = Math.abs(position.offset) - side.barrier[i];
    const agreement = forwardX * circuit.tangentX[i] + forwardY * circuit.tangentY[i];
    const score = outside > 0 ? 1 + outside : -agreement;
    if (score < bestScore) [best, bestScore] = [{ ...position }, score];
  }
  return best;
}

/** Index into SURFACES of the ground `offset` metres left of a sample. */
export function surfaceAt(circuit: Circuit, sample: number, offset: number): number {
  const side = offset > 0 ? circuit.left : circuit.right;
  const beyondEdge = Math.abs(offset) - side.edge[sample];
  if (beyondEdge <= 0) return circuit.surface[sample];
  return beyondEdge <= side.kerb[sample] ? KERB : side.runoff[sample];
}

/** Kerbs count as road. */
export function isOffRoad(circuit: Circuit, sample: number, offset: number): boolean {
  const side = offset > 0 ? circuit.left : circuit.right;
  return Math.abs(offset) > side.edge[sample] + side.kerb[sample];
}

/**
 * How far along the lap, either way, a thing can be and still be touched from `distance`. Round the
 * inside of a hairpin a car's length spans half a turn of the centre line, so it grows with the
 * width. A bridge's two roads are always further apart than this.
 */
export function reachAlong(circuit: Circuit, distance: number): number {
  const i = sampleAt(circuit, distance);
  const reach = Math.max(24, 1.6 * (circuit.left.barrier[i] + circuit.right.barrier[i]));
  return Math.min(reach, circuit.lengthMetres / 4);
}
