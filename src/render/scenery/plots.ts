import type { Pose } from '../../../components/circuit';
import type { Point } from '../geometry/view';
import type { Route } from '../track/route';

/** A rectangle of ground: `length` along its heading and `depth` across it. */
export interface Footprint extends Pose {
  length: number;
  depth: number;
}

type Shape = readonly Point[];

const CELL_METRES = 16;

/** One number for a square of any grid, good for 32,000 squares each way. */
export const cellKey = (column: number, row: number): number => (column << 16) ^ (row & 0xffff);

function cornersOf({ x, y, heading, length, depth }: Footprint): Point[] {
  const cos = Math.cos(heading) / 2;
  const sin = Math.sin(heading) / 2;
  const corner = (u: number, v: number): Point => ({
    x: x + u * cos - v * sin,
    y: y + u * sin + v * cos,
  });
  return [
    corner(-length, -depth),
    corner(length, -depth),
    corner(length, depth),
    corner(-length, depth),
  ];
}

/** Whether some edge of `a` runs along a gap between the two. */
function parted(a: Shape, b: Shape): boolean {
  for (let i = 0; i < 4; i++) {
    const normalX = a[(i + 1) & 3].y - a[i].y;
    const normalY = a[i].x - a[(i + 1) & 3].x;
    let lowA = Infinity,
      highA = -Infinity,
      lowB = Infinity,
      highB = -Infinity;
    for (let k = 0; k < 4; k++) {
      const alongA = a[k].x * normalX + a[k].y * normalY;
      const alongB = b[k].x * normalX + b[k].y * normalY;
      lowA = Math.min(lowA, alongA);
      highA = Math.max(highA, alongA);
      lowB = Math.min(lowB, alongB);
      highB = Math.max(highB, alongB);
    }
    if (highA < lowB || highB < lowA) return true;
  }
  return false;
}

/** Calls `visit` with the key of each square that a shape's bounds touch, until it returns true. */
function someCell(shape: Shape, visit: (key: number) => boolean): boolean {
  const [a, b, c, d] = shape;
  const lastColumn = Math.max(a.x, b.x, c.x, d.x) / CELL_METRES;
  const firstRow = Math.floor(Math.min(a.y, b.y, c.y, d.y) / CELL_METRES);
  const lastRow = Math.max(a.y, b.y, c.y, d.y) / CELL_METRES;
  for (
    let column = Math.floor(Math.min(a.x, b.x, c.x, d.x) / CELL_METRES);
    column <= lastColumn;
    column++
  ) {
    for (let row = firstRow; row <= lastRow; row++) if (visit(cellKey(column, row))) return true;
  }
  return false;
}

/** Ground that is spoken for, as four-sided shapes. A question costs the same on any circuit. */
export class Plots {
  private readonly cells = new Map<number, Shape[]>();

  /** Every road, from barrier to barrier. */
  static ofRoads(route: Route): Plots {
    const plots = new Plots();
    let [left, right] = [route.barrierPoint(0, 1), route.barrierPoint(0, -1)];
    for (let i = 1; i <= route.circuit.count; i++) {
      const [nextLeft, nextRight] = [route.barrierPoint(i, 1), route.barrierPoint(i, -1)];
      plots.add([right, nextRight, nextLeft, left]);
      [left, right] = [nextLeft, nextRight];
    }
    return plots;
  }

  claim(footprint: Footprint): void {
    this.add(cornersOf(footprint));
  }

  touches(footprint: Footprint): boolean {
    const shape = cornersOf(footprint);
    const meets = (other: Shape): boolean => !parted(shape, other) && !parted(other, shape);
    return someCell(shape, (key) => this.cells.get(key)?.some(meets) ?? false);
  }

  private add(shape: Shape): void {
    someCell(shape, (key) => {
      const shapes = this.cells.get(key);
      if (shapes) shapes.push(shape);
      else this.cells.set(key, [shape]);
      return false;
    });
  }
}
