import { css } from './palette';
import type { Pen } from './sheet';

/** How far a plate's top leans right, per unit of height. It matches the italics. */
export const LEAN = 0.16;
/** For art that is tinted when it is drawn. */
export const WHITE = '#fff';

export function polygon(points: readonly (readonly [number, number])[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** A leaning plate that just fills this rectangle. */
export function slanted(x: number, y: number, width: number, height: number): Path2D {
  const lean = height * LEAN;
  return polygon([
    [x + lean, y],
    [x + width, y],
    [x + width - lean, y + height],
    [x, y + height],
  ]);
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function rounded(width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.moveTo(radius, 0);
  path.arcTo(width, 0, width, height, radius);
  path.arcTo(width, height, 0, height, radius);
  path.arcTo(0, height, 0, 0, radius);
  path.arcTo(0, 0, width, 0, radius);
  path.closePath();
  return path;
}

export function fill(pen: Pen, path: Path2D, style: string): void {
  pen.fillStyle = style;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, style: string, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** A line just inside a shape's edge. */
export function rim(pen: Pen, path: Path2D, style: string, width: number): void {
  pen.save();
  pen.clip(path);
  stroke(pen, path, style, 2 * width);
  pen.restore();
}

/** What every reading stands on: dark enough for snow, with a rim that shows it at night. */
export function backing(pen: Pen, path: Path2D): void {
  fill(pen, path, css('ink', 0.93));
  rim(pen, path, css('paper', 0.16), 0.7);
}
