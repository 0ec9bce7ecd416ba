import { SURFACES, type DrivingLine, type RoadSide } from '../../components/circuit';
import type { Side } from '../../systems/model/barriers';
import { wrap } from '../../systems/model/scalar';
import { gripOn, speedsAlong } from './line/pace';
import { blurred, stretchesWhere, type Stretch } from './loop';
import type { Road } from './road';
import type { Sides } from './sides';

const ASPHALT = SURFACES.indexOf('asphalt');
const GRASS = SURFACES.indexOf('grass');
const GRAVEL = SURFACES.indexOf('gravel');

/** A corner is tighter than this radius, and turns the road by at least this much. */
const CORNER = { radiusMetres: 170, radians: 0.3 };
const KERB = {
  widthMetres: 1.3,
  leastWidthMetres: 0.6,
  leastLengthMetres: 8,
  /** A kerb is laid where the racing line comes this close to the edge, and runs on a little. */
  lineMetres: 2.6,
  runOnMetres: 8,
  /** How far past a corner's end its exit kerb may reach. */
  exitMetres: 44,
};
const TRAP = {
  /** m/s lost on the way in, over this distance, for a corner to need a trap. */
  speedLost: 11,
  brakingMetres: 90,
  leastWidthMetres: 3.5,
  leastLengthMetres: 20,
  beforeMetres: 10,
  longestMetres: 110,
};

/** The corners that turn towards one side. */
function cornersTo(road: Road, side: Side): Stretch[] {
  const { count, spacing } = road;
  const bend = blurred(road.curvature, 2).map((left) => (side === 'left' ? left : -left));
  return stretchesWhere(count, (i) => bend[i] * CORNER.radiusMetres > 1).filter((corner) => {
    let radians = 0;
    for (let k = 0; k < corner.count; k++) radians += bend[(corner.from + k) % count] * spacing;
    return radians >= CORNER.radians;
  });
}

/** Marks the samples from `from` up to `to`, which may lie outside the lap. */
function mark(marks: Uint8Array, from: number, to: number): void {
  for (let i = Math.round(from); i < to; i++) marks[wrap(i, marks.length)] = 1;
}

/** Calls `lay` on each sample of every run that passes the test and is long enough to look meant. */
function layRuns(
  road: Road,
  leastMetres: number,
  test: (i: number) => boolean,
  lay: (i: number) => void,
): void {
  for (const { from, count } of stretchesWhere(road.count, test)) {
    if (count * road.spacing < leastMetres) continue;
    for (let k = 0; k < count; k++) lay((from + k) % road.count);
  }
}

interface Verge {
  road: Road;
  /** Metres of ground between the edge and the barrier. */
  width: Float64Array;
  /** Metres from the racing line to the edge. */
  lineGap: Float64Array;
  insideOf: Stretch[];
  outsideOf: Stretch[];
}

/** At each apex and each exit, wherever the racing line uses all of the road. */
function layKerbs({ road, width, lineGap, insideOf, outsideOf }: Verge): Float64Array {
  const { count, spacing, surface } = road;
  const wanted = new Uint8Array(count);
  const runOn = KERB.runOnMetres / spacing;
  const layWhereUsed = (from: number, to: number, startsBy: number): void => {
    const samples = Array.from({ length: to - from }, (_, k) => Math.round(from) + k);
    const used = samples.filter((i) => lineGap[i % count] < KERB.lineMetres);
    if (used.length > 0)
      mark(wanted, Math.min(used[0], startsBy) - runOn, used[used.length - 1] + runOn);
  };
  for (const { from, count: length } of insideOf) layWhereUsed(from, from + length, Infinity);
  for (const { from, count: length } of outsideOf) {
    layWhereUsed(from + length / 2, from + length + KERB.exitMetres / spacing, from + length);
  }
  const kerb = new Float64Array(count);
  layRuns(
    road,
    KERB.leastLengthMetres,
    (i) => wanted[i] === 1 && surface[i] === ASPHALT && width[i] >= KERB.leastWidthMetres,
    (i) => (kerb[i] = Math.min(KERB.widthMetres, width[i])),
  );
  return kerb;
}

/** Outside each corner that follows hard braking: where a car that brakes too late ends up. */
function layTraps(
  { road, width, outsideOf }: Verge,
  speeds: Float64Array,
  runoff: Uint8Array,
): void {
  const { count, spacing, surface } = road;
  const wanted = new Uint8Array(count);
  for (const { from, count: length } of outsideOf) {
    const end = from + Math.min(length, TRAP.longestMetres / spacing);
    let fastest = 0;
    let lost = 0;
    for (let i = Math.round(from - TRAP.brakingMetres / spacing); i < end; i++) {
      fastest = Math.max(fastest, speeds[wrap(i, count)]);
      if (i >= from) lost = Math.max(lost, fastest - speeds[i % count]);
    }
    if (lost >= TRAP.speedLost) mark(wanted, from - TRAP.beforeMetres / spacing, end);
  }
  layRuns(
    road,
    TRAP.leastLengthMetres,
    (i) => wanted[i] === 1 && surface[i] === ASPHALT && width[i] >= TRAP.leastWidthMetres,
    (i) => (runoff[i] = GRAVEL),
  );
}

/** Adds kerbs and gravel traps to the sides of the road. The theme has no say, as it is no part of the key. */
export function dressSides(road: Road, sides: Sides, racing: DrivingLine): Record<Side, RoadSide> {
  const speeds = speedsAlong(racing, gripOn(road.surface));
  const corners = { left: cornersTo(road, 'left'), right: cornersTo(road, 'right') };
  const dress = (side: Side, other: Side, sign: number): RoadSide => {
    const { edge, barrier } = sides[side];
    const verge: Verge = {
      road,
      width: barrier.map((metres, i) => metres - edge[i]),
      lineGap: edge.map((metres, i) => metres - sign * racing.offset[i]),
      insideOf: corners[side],
      outsideOf: corners[other],
    };
    const runoff = new Uint8Array(road.count).fill(GRASS);
    layTraps(verge, speeds, runoff);
    return { edge, barrier, kerb: layKerbs(verge), runoff };
  };
  return { left: dress('left', 'right', 1), right: dress('right', 'left', -1) };
}
