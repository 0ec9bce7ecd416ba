import { CanvasSource, Rectangle, Texture } from 'pixi.js';

export type Pen = CanvasRenderingContext2D;
export type Painter = (pen: Pen) => void;

const WIDTH_PIXELS = 2048;
/** Keeps neighbours out of each other's smaller mipmaps. */
const GUTTER_PIXELS = 6;

/**
 * One texture for all of the HUD's art, painted once per layout at the screen's own density. A 2D
 * canvas gives smooth edges without multisampling, and survives a lost WebGL context.
 */
export class Sheet {
  private readonly canvas = document.createElement('canvas');
  private readonly source = new CanvasSource({ resource: this.canvas, autoGenerateMipmaps: true });
  private readonly pieces: { texture: Texture; pixelsPerUnit: number; paint: Painter }[] = [];
  private shelf = { x: GUTTER_PIXELS, y: GUTTER_PIXELS, height: 0 };

  /** Reserves room for a picture of this many units. The texture is blank until `bake`. */
  add(width: number, height: number, pixelsPerUnit: number, paint: Painter): Texture {
    const frame = new Rectangle(
      0,
      0,
      Math.ceil(width * pixelsPerUnit),
      Math.ceil(height * pixelsPerUnit),
    );
    if (this.shelf.x + frame.width + GUTTER_PIXELS > WIDTH_PIXELS) {
      this.shelf = { x: GUTTER_PIXELS, y: this.shelf.y + this.shelf.height, height: 0 };
    }
    const { shelf } = this;
    frame.x = shelf.x;
    frame.y = shelf.y;
    shelf.x += frame.width + GUTTER_PIXELS;
    shelf.height = Math.max(shelf.height, frame.height + GUTTER_PIXELS);
    const texture = new Texture({ source: this.source, frame });
    this.pieces.push({ texture, pixelsPerUnit, paint });
    return texture;
  }

  bake(): void {
    this.source.resize(WIDTH_PIXELS, this.shelf.y + this.shelf.height);
    const pen = this.canvas.getContext('2d');
    if (!pen) throw new Error('The browser has no memory left for a canvas.');
    for (const { texture, pixelsPerUnit, paint } of this.pieces) {
      pen.save();
      pen.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, texture.frame.x, texture.frame.y);
      pen.lineJoin = pen.lineCap = 'round';
      paint(pen);
      pen.restore();
      texture.updateUvs();
    }
    this.source.update();
  }

  destroy(): void {
    for (const { texture } of this.pieces) texture.destroy();
    this.source.destroy();
    // iOS counts a canvas against its limit until it is collected, unless it is emptied.
    this.canvas.width = 0;
  }
}
