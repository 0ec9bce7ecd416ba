import type { Circuit, Pose, RoadSide } from '../../../components/circuit';
import { gapAlong, poseAt, sampleAt, valueAt } from '../../../systems/model/lap-position';
import { ramp, wrap } from '../../../systems/model/scalar';
import type { Point } from '../geometry/view';

/** 1 is the left of the road and -1 the right, so it multiplies a distance into an offset. */
export type Hand = 1 | -1;
export const HANDS: readonly Hand[] = [1, -1];

export interface Corner {
  /** Lap distances; `to` may run past the end of the lap. */
  from: number;
  to: number;
  /** The way that it turns. */
  hand: Hand;
  radians: number;
  /** Metres since the corner before. */
  approach: number;
}

/** Just past the line, so that it hides none of it. */
export const START_GANTRY_METRES = 3.4;

const GANTRY_EVERY_METRES = 380;
const SMOOTHING_METRES = 12;
/** 1/m. Anything gentler is taken flat out and needs no signs. */
const CORNER_CURVATURE = 1 / 85;
const CORNER_RADIANS = 0.6;

function smoothed({ curvature, count, spacing }: Circuit): Float32Array {
  const reach = Math.ceil(SMOOTHING_METRES / spacing);
  return Float32Array.from(curvature, (_, i) => {
    let sum = 0;
    for (let k = -reach; k <= reach; k++) sum += curvature[wrap(i + k, count)];
    return sum / (2 * reach + 1);
  });
}

function findCorners({ count, spacing, lengthMetres }: Circuit, bend: Float32Array): Corner[] {
  const handAt = (i: number): number => {
    const curvature = bend[wrap(i, count)];
    return Math.abs(curvature) > CORNER_CURVATURE ? Math.sign(curvature) : 0;
  };
  const corners: Corner[] = [];
  for (let first = 0; first < count; first++) {
    const hand = handAt(first);
    if (hand === 0 || hand === handAt(first - 1)) continue;
    let end = first;
    let radians = 0;
    while (handAt(end) === hand) radians += Math.abs(bend[end++ % count]) * spacing;
    if (radians < CORNER_RADIANS) continue;
    corners.push({
      from: first * spacing,
      to: end * spacing,
      hand: hand > 0 ? 1 : -1,
      radians,
      approach: 0,
    });
  }
  corners.forEach((corner, i) => {
    corner.approach = wrap(corner.from - corners[wrap(i - 1, corners.length)].to, lengthMetres);
  });
  return corners;
}

/** A circuit as the artist sees it: measured from its middle, with its corners and levels named. */
export class Route {
  readonly origin: Point;
  /** Curvature with the wrinkles taken out, per sample. */
  readonly bend: Float32Array;
  readonly corners: Corner[];
  /** Lap distances: one at the start line, and others now and then on a straight. */
  readonly gantries: number[];

  constructor(readonly circuit: Circuit) {
    const { minX, minY, maxX, maxY } = circuit.bounds;
    this.origin = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
    this.bend = smoothed(circuit);
    this.corners = findCorners(circuit, this.bend);
    const onStraight = (distance: number): boolean =>
      Math.abs(this.bendAt(distance)) < 0.006 &&
      !this.onDeck(distance, 25) &&
      !this.underDeck(distance, 25) &&
      Math.abs(gapAlong(circuit, 0, distance)) > 120;
    this.gantries = [
      START_GANTRY_METRES,
      ...this.every(GANTRY_EVERY_METRES).filter(onStraight),
    ].filter((distance) => !this.underDeck(distance, 3));
  }

  /** The middles of the lap's equal stretches, each about `metres` long. */
  every(metres: number): number[] {
    const lap = this.circuit.lengthMetres;
    const count = Math.max(1, Math.round(lap / metres));
    return Array.from({ length: count }, (_, i) => ((i + 0.5) * lap) / count);
  }

  side(hand: Hand): RoadSide {
    return hand === 1 ? this.circuit.left : this.circuit.right;
  }

  /** The point `offset` metres left of a sample, which may be the one past the last. */
  point(sample: number, offset: number): Point {
    const { x, y, tangentX, tangentY, count } = this.circuit;
    const i = sample % count;
    return {
      x: x[i] - this.origin.x - tangentY[i] * offset,
      y: y[i] - this.origin.y + tangentX[i] * offset,
    };
  }

  barrierPoint(sample: number, hand: Hand): Point {
    return this.point(sample, hand * this.side(hand).barrier[sample % this.circuit.count]);
  }

  pose(distance: number, offset: number): Pose {
    const { x, y, heading } = poseAt(this.circuit, distance, offset);
    return { x: x - this.origin.x, y: y - this.origin.y, heading };
  }

  /** A pose `metres` behind a barrier, turned so that its left points away from the road. */
  behindBarrier(distance: number, hand: Hand, metres: number): Pose {
    const pose = this.pose(
      distance,
      hand * (valueAt(this.circuit, this.side(hand).barrier, distance) + metres),
    );
    return hand === 1 ? pose : { ...pose, heading: pose.heading + Math.PI };
  }

  bendAt(distance: number): number {
    return this.bend[sampleAt(this.circuit, distance)];
  }

  /** Whether a lap distance is on a bridge's deck, or within `margin` metres of one. */
  onDeck(distance: number, margin = 0): boolean {
    for (const { overFrom, overTo } of this.circuit.bridges) {
      if (this.within(distance, overFrom, overTo, margin)) return true;
    }
    return false;
  }

  underDeck(distance: number, margin = 0): boolean {
    for (const { underFrom, underTo } of this.circuit.bridges) {
      if (this.within(distance, underFrom, underTo, margin)) return true;
    }
    return false;
  }

  /** From 0 in the open to 1 below a deck, rising over the last few car lengths. */
  cover(distance: number): number {
    if (this.onDeck(distance, 3)) return 0;
    let cover = 0;
    for (const { underFrom, underTo } of this.circuit.bridges) {
      const half = wrap(underTo - underFrom, this.circuit.lengthMetres) / 2;
      const outside = Math.abs(gapAlong(this.circuit, underFrom + half, distance)) - half;
      cover = Math.max(cover, ramp(outside, 12, -2));
    }
    return cover;
  }

  /** Whether a gantry or a deck may hide a car here. */
  overhung(distance: number): boolean {
    const near = (gantry: number): boolean =>
      Math.abs(gapAlong(this.circuit, gantry, distance)) < 4.5;
    return this.underDeck(distance, 2) || this.gantries.some(near);
  }

  private within(distance: number, from: number, to: number, margin: number): boolean {
    const lap = this.circuit.lengthMetres;
    return wrap(distance - from + margin, lap) <= wrap(to - from, lap) + 2 * margin;
  }
}
