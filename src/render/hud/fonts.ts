import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { FAMILY, SLANTED, UPRIGHT } from '../typeface';

const DIGITS = '0123456789';
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * Each face is drawn near the largest size that a phone needs of it, since a glyph blurs when it
 * is shrunk a long way as well as when it is stretched. Other characters are added on first use,
 * which costs that frame an upload of the page.
 */
const FACES = {
  label: { ...UPRIGHT, size: 21, first: `${DIGITS}${CAPITALS}${CAPITALS.toLowerCase()}+-.:/%·` },
  figure: { ...SLANTED, size: 21, first: `${DIGITS}${CAPITALS}+-.:/%` },
  title: { ...SLANTED, size: 42, first: `${DIGITS}${CAPITALS}-.:?` },
  hero: { ...SLANTED, size: 80, first: `${DIGITS}GO` },
};

export type Face = keyof typeof FACES;

/** In the pixels of its face, from the start of its baseline. A space has no texture. */
export interface Glyph {
  texture: Texture | null;
  x: number;
  y: number;
  advance: number;
}

const PAGE_UNITS = 512;
/** Keeps neighbours out of each other's smaller mipmaps. */
const GUTTER_PIXELS = 4;

interface Page {
  pen: CanvasRenderingContext2D;
  source: CanvasSource;
  shelf: { x: number; y: number; height: number };
}

/**
 * The HUD's glyphs, as sprites' textures, so that all its text joins one batch. What the typeface
 * lacks comes from the system's fonts. They live in canvases, and so survive a lost WebGL context.
 */
export class Fonts {
  private readonly density =
    Math.min(screen.width, screen.height) * devicePixelRatio > 1400 ? 4 : 2;
  private readonly glyphs: Record<Face, Map<string, Glyph>> = {
    label: new Map(),
    figure: new Map(),
    title: new Map(),
    hero: new Map(),
  };
  private readonly unsent = new Set<CanvasSource>();
  private page = this.newPage();

  /** Needs the typeface loaded. */
  constructor() {
    for (const face of Object.keys(FACES) as Face[]) {
      for (const character of FACES[face].first) this.glyph(face, character);
    }
  }

  pixelsPerEm(face: Face): number {
    return FACES[face].size * this.density;
  }

  glyph(face: Face, character: string): Glyph {
    const glyphs = this.glyphs[face];
    let glyph = glyphs.get(character);
    if (!glyph) glyphs.set(character, (glyph = this.paint(face, character)));
    return glyph;
  }

  /** Call before drawing, to send any new glyphs to the GPU. */
  upload(): void {
    if (this.unsent.size === 0) return;
    for (const source of this.unsent) source.update();
    this.unsent.clear();
  }

  private newPage(): Page {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = PAGE_UNITS * this.density;
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('The browser has no memory left for a canvas.');
    const source = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true });
    return { pen, source, shelf: { x: 0, y: 0, height: 0 } };
  }

  private reserve(width: number, height: number): Rectangle {
    const side = PAGE_UNITS * this.density;
    const { x, y, height: tallest } = this.page.shelf;
    if (x + width > side) this.page.shelf = { x: 0, y: y + tallest, height: 0 };
    if (this.page.shelf.y + height > side) this.page = this.newPage();
    const { shelf } = this.page;
    const frame = new Rectangle(shelf.x, shelf.y, width, height);
    shelf.x += width;
    shelf.height = Math.max(shelf.height, height);
    return frame;
  }

  private paint(face: Face, character: string): Glyph {
    const { fontStyle, fontWeight } = FACES[face];
    const size = this.pixelsPerEm(face);
    const font = `${fontStyle} ${fontWeight} ${size}px "${FAMILY}", "Arial Narrow", sans-serif`;
    this.page.pen.font = font;
    const metrics = this.page.pen.measureText(character);
    const advance = metrics.width;
    if (character.trim() === '') return { texture: null, x: 0, y: 0, advance };

    const reach = (pixels: number): number => Math.ceil(pixels) + GUTTER_PIXELS;
    const left = reach(metrics.actualBoundingBoxLeft);
    const top = reach(metrics.actualBoundingBoxAscent);
    const frame = this.reserve(
      left + reach(metrics.actualBoundingBoxRight),
      top + reach(metrics.actualBoundingBoxDescent),
    );
    const { pen, source } = this.page;
    Object.assign(pen, { font, fillStyle: '#fff' });
    pen.fillText(character, frame.x + left, frame.y + top);
    this.unsent.add(source);
    return { texture: new Texture({ source, frame }), x: -left, y: -top, advance };
  }
}
