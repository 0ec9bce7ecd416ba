import type { View } from './view';

/** The share of the view's radius by which a patch overlaps it on every side. */
const SPARE = 0.09;
/** A patch is too coarse for a view that has zoomed in by more than this. */
const MOST_ZOOM = 1.1;

/** The ground round a view. What has been made for it serves until the view leaves it. */
export class Patch {
  x = 0;
  y = 0;
  upX = 0;
  upY = 1;
  halfWidth = 0;
  halfHeight = 0;
  /** Metres by which it overlapped the view. */
  margin = 0;

  /** A patch that will serve only one frame needs nothing to `spare`. */
  layOver(view: View, spare: boolean): void {
    const margin = (this.margin = spare ? SPARE * view.radius : 0);
    ({ x: this.x, y: this.y, upX: this.upX, upY: this.upY } = view);
    this.halfWidth = view.halfWidth + margin;
    this.halfHeight = view.halfHeight + margin;
  }

  serves({ x, y, upX, upY, halfWidth, halfHeight }: View): boolean {
    const cos = Math.abs(upX * this.upX + upY * this.upY);
    const sin = Math.abs(upX * this.upY - upY * this.upX);
    const across = Math.abs((x - this.x) * this.upY - (y - this.y) * this.upX);
    const along = Math.abs((x - this.x) * this.upX + (y - this.y) * this.upY);
    return (
      across + halfWidth * cos + halfHeight * sin < this.halfWidth &&
      along + halfWidth * sin + halfHeight * cos < this.halfHeight &&
      halfWidth * MOST_ZOOM > this.halfWidth - this.margin
    );
  }
}
