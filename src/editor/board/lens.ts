import { clamp } from '../../../systems/model/scalar';
import type { Point } from '../../circuit/spline';
import type { Overhead } from '../../layout/camera';
import type { Rect } from '../../layout/viewport';

/** CSS pixels per metre: from the whole of the longest lap to one corner. */
const SCALE = { least: 0.015, most: 14 };
/** Across the shorter side of an empty board, so that a loop which fills it is a good lap. */
const EMPTY_METRES = 400;
const MARGIN_PIXELS = 30;

/** Where the board looks. North is up, and screen places are CSS pixels from its top left. */
export class Lens implements Overhead {
  x = 0;
  y = 0;
  scale = 1;
  width = 1;
  height = 1;
  /** The part of the board that no panel covers. */
  clear: Rect = { x: 0, y: 0, width: 1, height: 1 };

  toScreen({ x, y }: Point): Point {
    return {
      x: this.width / 2 + (x - this.x) * this.scale,
      y: this.height / 2 - (y - this.y) * this.scale,
    };
  }

  toGround({ x, y }: Point): Point {
    return {
      x: this.x + (x - this.width / 2) / this.scale,
      y: this.y - (y - this.height / 2) / this.scale,
    };
  }

  /** Puts a place on the ground under a place on the screen, at a scale. */
  pin(ground: Point, screen: Point, scale = this.scale): void {
    this.scale = clamp(scale, SCALE.least, SCALE.most);
    const under = this.toGround(screen);
    this.x += ground.x - under.x;
    this.y += ground.y - under.y;
  }

  zoom(factor: number, about = this.middle): void {
    this.pin(this.toGround(about), about, this.scale * factor);
  }

  /** Shows all of these places, or room to draw if there are none. */
  frame(places: readonly Point[]): void {
    const { width, height } = this.clear;
    if (places.length === 0) {
      return this.pin({ x: 0, y: 0 }, this.middle, Math.min(width, height) / EMPTY_METRES);
    }
    const [across, up] = (['x', 'y'] as const).map((axis) => {
      const low = places.reduce((least, place) => Math.min(least, place[axis]), Infinity);
      const high = places.reduce((most, place) => Math.max(most, place[axis]), -Infinity);
      return { middle: (low + high) / 2, metres: high - low };
    });
    const scale = Math.min(
      (width - 2 * MARGIN_PIXELS) / across.metres,
      (height - 2 * MARGIN_PIXELS) / up.metres,
    );
    this.pin({ x: across.middle, y: up.middle }, this.middle, scale);
  }

  /** Slides by as little as will bring a place into the clear. */
  reveal(place: Point): void {
    const { x, y, width, height } = this.clear;
    const at = this.toScreen(place);
    this.pin(place, {
      x: clamp(at.x, x + MARGIN_PIXELS, x + width - MARGIN_PIXELS),
      y: clamp(at.y, y + MARGIN_PIXELS, y + height - MARGIN_PIXELS),
    });
  }

  private get middle(): Point {
    const { x, y, width, height } = this.clear;
    return { x: x + width / 2, y: y + height / 2 };
  }
}
