import type { Point } from '../../circuit/spline';
import type { Lens } from './lens';

export const INK = '#12151c';
export const PAPER = '#f6f3ea';
export const ACCENT = '#ffd02e';
export const RED = '#ff4438';

/** Draws places on the ground with sizes in CSS pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly lens: Lens,
  ) {}

  line(places: readonly Point[], colour: string, pixels: number, dashes: number[] = []): void {
    const { context } = this;
    this.trace(places);
    Object.assign(context, { strokeStyle: colour, lineWidth: pixels });
    context.setLineDash(dashes);
    context.stroke();
  }

  area(places: readonly Point[], colour: string): void {
    this.trace(places);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  disc(place: Point, radius: number, fill: string, rim: string, rimPixels = 2): void {
    const { context } = this;
    const { x, y } = this.lens.toScreen(place);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: fill, strokeStyle: rim, lineWidth: rimPixels });
    context.setLineDash([]);
    context.fill();
    context.stroke();
  }

  private trace(places: readonly Point[]): void {
    const { context, lens } = this;
    context.beginPath();
    for (const place of places) {
      const { x, y } = lens.toScreen(place);
      context.lineTo(x, y);
    }
  }
}
