import { createRandom } from '../../../systems/model/random';
import type { Sprite } from './sprites';

export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

export function createPen(width: number, height: number): Pen {
  // Drawn once and uploaded once, so the processor is quicker than setting up a GPU canvas.
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('This browser gave no 2D canvas.');
  return pen;
}

/** Runs `draw` clipped to a sprite, with the origin at its centre and y from -1 (top) to 1. */
export function within(pen: Pen, sprite: Sprite, draw: (random: () => number) => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(sprite.x, sprite.y, sprite.width, sprite.height);
  pen.clip();
  pen.translate(sprite.x + sprite.width / 2, sprite.y + sprite.height / 2);
  pen.scale(sprite.height / 2, sprite.height / 2);
  pen.lineCap = pen.lineJoin = 'round';
  draw(createRandom(sprite.x * 4096 + sprite.y));
  pen.restore();
}

export const grey = (level: number, alpha = 1): string =>
  `rgba(${Array(3)
    .fill(Math.round(level * 255))
    .join()},${alpha})`;

export function oval(
  pen: Pen,
  fill: string | CanvasGradient,
  x: number,
  y: number,
  radius: number,
  tall = radius,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, radius, tall, 0, 0, TURN);
  pen.fill();
}

function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
}

/** `points` is x, y, x, y and so on. */
export function polygon(pen: Pen, fill: string, points: readonly number[]): void {
  pen.fillStyle = fill;
  trace(pen, points);
  pen.fill();
}

export function line(pen: Pen, stroke: string, width: number, points: readonly number[]): void {
  pen.strokeStyle = stroke;
  pen.lineWidth = width;
  trace(pen, points);
  pen.stroke();
}

export const polar = (angle: number, radius: number): [number, number] => [
  Math.cos(angle) * radius,
  Math.sin(angle) * radius,
];

/** A white spot whose opacity passes through `alphas` from its centre to its rim. */
export function spot(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  alphas: readonly number[],
): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  alphas.forEach((alpha, i) => gradient.addColorStop(i / (alphas.length - 1), grey(1, alpha)));
  oval(pen, gradient, x, y, radius);
}
