import { wrap } from '../../../systems/model/scalar';

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Along one axis, where something that repeats in every `tile` comes in the tile round `centre`. */
export const repeatNear = (centre: number, at: number, tile: number): number =>
  centre - tile / 2 + wrap(at - centre, tile);

/**
 * The patch of ground on screen. Like all of the renderer's geometry it is measured from the scene's
 * origin, because map coordinates run to millions of metres and the GPU's floats have seven digits.
 */
export class View {
  x = 0;
  y = 0;
  /** Unit vector that points up the screen. */
  upX = 0;
  upY = 1;
  halfWidth = 1;
  halfHeight = 1;
  /** The point straight below the lens. Whatever has height leans away from it. */
  readonly eye = { x: 0, y: 0 };

  /** Bridges' decks turn to glass while the followed car is below one. */
  deckOpacity = 1;
  /** From 0 to 1: how far cloud has hidden the sun, and how wet the ground is. */
  overcast = 0;
  wetness = 0;

  get radius(): number {
    return Math.sqrt(this.halfWidth ** 2 + this.halfHeight ** 2);
  }

  sees(x: number, y: number, margin: number): boolean {
    const east = x - this.x;
    const north = y - this.y;
    return (
      Math.abs(east * this.upY - north * this.upX) < this.halfWidth + margin &&
      Math.abs(east * this.upX + north * this.upY) < this.halfHeight + margin
    );
  }

  overlaps({ minX, minY, maxX, maxY }: Bounds, margin: number): boolean {
    const halfX = (maxX - minX) / 2;
    const halfY = (maxY - minY) / 2;
    const east = minX + halfX - this.x;
    const north = minY + halfY - this.y;
    const cos = Math.abs(this.upX);
    const sin = Math.abs(this.upY);
    const halfWidth = this.halfWidth + margin;
    const halfHeight = this.halfHeight + margin;
    return (
      Math.abs(east) < halfX + halfWidth * sin + halfHeight * cos &&
      Math.abs(north) < halfY + halfWidth * cos + halfHeight * sin &&
      Math.abs(east * this.upY - north * this.upX) < halfWidth + halfX * sin + halfY * cos &&
      Math.abs(east * this.upX + north * this.upY) < halfHeight + halfX * cos + halfY * sin
    );
  }
}
