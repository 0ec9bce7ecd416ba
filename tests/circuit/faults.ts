// What must hold on every compiled circuit, checked by brute force and not by the compiler's means.

import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import type { Circuit } from '../../components/circuit';
import { wallFace, type WallFace } from '../../systems/model/barriers';
import { follow, gapAlong, poseAt, valueAt } from '../../systems/model/lap-position';
import { clamp, wrap } from '../../systems/model/scalar';

const SIDES = ['left', 'right'] as const;
const HALF_CAR = CAR_WIDTH_METRES / 2;

const samples = (circuit: Circuit) => Array.from({ length: circuit.count }, (_, i) => i);

function intersect(a: WallFace, b: WallFace) {
  const side = (face: WallFace, x: number, y: number) =>
    (face[2] - face[0]) * (y - face[1]) - (face[3] - face[1]) * (x - face[0]);
  return (
    side(a, b[0], b[1]) * side(a, b[2], b[3]) < -1e-9 &&
    side(b, a[0], a[1]) * side(b, a[2], a[3]) < -1e-9
  );
}

function distanceTo([x1, y1, x2, y2]: WallFace, x: number, y: number) {
  const squared = (x2 - x1) ** 2 + (y2 - y1) ** 2;
  const t = clamp(((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / squared, 0, 1);
  return Math.hypot(x1 + t * (x2 - x1) - x, y1 + t * (y2 - y1) - y);
}

/** Whether one sample is on a deck and the other beneath that deck. */
function bridged(circuit: Circuit, i: number, j: number) {
  const within = (sample: number, from: number, to: number) =>
    wrap(sample * circuit.spacing - from, circuit.lengthMetres) <=
    wrap(to - from, circuit.lengthMetres);
  const above = (top: number, bottom: number) =>
    circuit.bridges.some(
      (b) => within(top, b.overFrom, b.overTo) && within(bottom, b.underFrom, b.underTo),
    );
  return above(i, j) || above(j, i);
}

function* barrierFaults(circuit: Circuit) {
  const walls = SIDES.flatMap((side) =>
    samples(circuit).map((i) => ({ side, i, face: wallFace(circuit, side, i) })),
  );
  const leftmost = (face: WallFace) => Math.min(face[0], face[2]);
  walls.sort((a, b) => leftmost(a.face) - leftmost(b.face));
  for (const [index, { side, i, face }] of walls.entries()) {
    const forwards =
      (face[2] - face[0]) * circuit.tangentX[i] + (face[3] - face[1]) * circuit.tangentY[i];
    if (!((side === 'left' ? -forwards : forwards) > 0))
      yield `${side} barrier runs backwards at ${i}`;
    if (!(circuit[side].edge[i] + circuit[side].kerb[i] <= circuit[side].barrier[i] + 1e-9)) {
      yield `${side} barrier stands on the road at ${i}`;
    }
    for (let k = index + 1; k < walls.length; k++) {
      const other = walls[k];
      if (leftmost(other.face) > Math.max(face[0], face[2])) break;
      if (intersect(face, other.face) && !bridged(circuit, i, other.i)) {
        yield `barriers cross at ${i} and ${other.i}`;
      }
    }
  }
}

function* gateFaults(circuit: Circuit) {
  for (const { distance, x1, y1, x2, y2 } of circuit.gates) {
    const i = Math.floor(distance / circuit.spacing) % circuit.count;
    const left = distanceTo(wallFace(circuit, 'left', i), x1, y1);
    const right = distanceTo(wallFace(circuit, 'right', i), x2, y2);
    if (!(Math.max(left, right) < 0.25)) yield `the gate at ${distance} misses a barrier`;
  }
}

function* lineFaults(circuit: Circuit) {
  const { left, right, lines } = circuit;
  for (const i of samples(circuit)) {
    for (const [name, { offset, curvature }] of Object.entries(lines)) {
      const margin = Math.min(left.edge[i] - offset[i], right.edge[i] + offset[i]);
      if (!(margin >= HALF_CAR)) yield `the ${name} line leaves the road at ${i}`;
      const kink = curvature[(i + 1) % circuit.count] - curvature[i];
      if (!(Math.abs(kink) < 0.15)) yield `the ${name} line has a kink of ${kink} at ${i}`;
    }
    const roomForTwo = left.edge[i] + right.edge[i] >= 7;
    if (roomForTwo && lines.left.offset[i] - lines.right.offset[i] < CAR_WIDTH_METRES) {
      yield `two cars touch side by side at ${i}`;
    }
  }
}

/** A car that hugs a barrier, or keeps to the middle, always knows where on the lap it is. */
function* followFaults(circuit: Circuit) {
  for (const share of [-1, 0, 1]) {
    const position = { distance: 0, offset: 0 };
    const { barrier } = share > 0 ? circuit.left : circuit.right;
    for (let distance = 0; distance < circuit.lengthMetres; distance += 1.7) {
      const offset = share * valueAt(circuit, barrier, distance);
      const { x, y } = poseAt(circuit, distance, offset);
      follow(circuit, position, x, y);
      const along = Math.abs(gapAlong(circuit, position.distance, distance));
      const across = Math.abs(position.offset - offset) / Math.max(1, Math.abs(offset));
      if (!(along < 0.5 && across < 0.1)) yield `follow is lost at ${distance}, ${offset} across`;
    }
  }
}

function* gridFaults(circuit: Circuit) {
  for (const [slot, { x, y, raceDistance }] of circuit.grid.entries()) {
    const position = { distance: wrap(raceDistance, circuit.lengthMetres), offset: 0 };
    follow(circuit, position, x, y);
    const [left, right] = SIDES.map((side) => valueAt(circuit, circuit[side].edge, raceDistance));
    if (Math.min(left - position.offset, right + position.offset) < HALF_CAR - 0.05) {
      yield `slot ${slot} is off the road`;
    }
    const ahead = circuit.grid.slice(Math.max(0, slot - 2), slot);
    if (ahead.some((other) => Math.hypot(other.x - x, other.y - y) < CAR_LENGTH_METRES)) {
      yield `slot ${slot} touches a car ahead`;
    }
    if (raceDistance >= 0 || -raceDistance > circuit.lengthMetres / 3)
      yield `slot ${slot} is out of place`;
  }
}

/** The first few things that are wrong with a circuit's geometry. */
export const faultsOf = (circuit: Circuit) =>
  [barrierFaults, gateFaults, lineFaults, followFaults, gridFaults].flatMap((check) =>
    [...check(circuit)].slice(0, 2),
  );
