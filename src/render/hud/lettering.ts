import { BitmapText, Container, Sprite } from 'pixi.js';
import { EM, styleOf, type Face, type Fonts } from './fonts';
import { COLOURS, type Colour } from './palette';

export interface TextSpec {
  face: Face;
  size: number;
  x: number;
  /** The middle of the capitals. */
  y: number;
  align?: keyof typeof ALIGN;
  colour?: Colour;
  /** Longer text is shrunk to this. */
  maxWidth?: number;
}

const ALIGN = { left: 0, centre: 0.5, right: 1 };
const CAPITAL_HEIGHT = 0.7 * EM;

/** One line of text, which does work only when what it says changes. */
abstract class Lettering<View extends Container = Container> {
  text = '';
  private colour: Colour | undefined;

  constructor(
    readonly view: View,
    private readonly spec: TextSpec,
    protected readonly font: Fonts[Face],
  ) {
    view.position.set(spec.x, spec.y);
    view.pivot.y = font.fontMetrics.ascent - CAPITAL_HEIGHT / 2;
  }

  set(text: string, colour: Colour = this.spec.colour ?? 'paper'): this {
    if (colour !== this.colour) this.view.tint = COLOURS[colour];
    this.colour = colour;
    if (text === this.text) return this;
    this.text = text;
    const { size, align = 'left', maxWidth = Infinity } = this.spec;
    const width = this.write(text);
    this.view.pivot.x = width * ALIGN[align];
    this.view.scale.set(Math.min(size / EM, maxWidth / width));
    return this;
  }

  /** Returns the width, at a size of one EM. */
  protected abstract write(text: string): number;
}

export class Words extends Lettering<BitmapText> {
  constructor(spec: TextSpec, fonts: Fonts) {
    super(new BitmapText({ text: '', style: styleOf(spec.face) }), spec, fonts[spec.face]);
  }

  protected write(text: string): number {
    this.view.text = text;
    return this.view.getLocalBounds().width;
  }
}

/**
 * A number that changes every frame. A BitmapText would rebuild its geometry and the HUD's batch
 * each time; this swaps the textures of a row of sprites. Digits get equal cells, so none jiggles.
 */
export class Figures extends Lettering<Container<Sprite>> {
  constructor(spec: TextSpec, fonts: Fonts) {
    super(new Container<Sprite>(), spec, fonts[spec.face]);
  }

  protected write(text: string): number {
    const { chars } = this.font;
    const sprites = this.view.children;
    while (sprites.length < text.length) this.view.addChild(new Sprite());
    let x = 0;
    sprites.forEach((sprite, index) => {
      const character = text.charAt(index);
      const glyph = chars[character];
      sprite.visible = glyph?.texture !== undefined;
      if (!glyph?.texture) return;
      const cell = character >= '0' && character <= '9' ? chars['0'].xAdvance : glyph.xAdvance;
      sprite.texture = glyph.texture;
      sprite.position.set(x + glyph.xOffset + (cell - glyph.xAdvance) / 2, glyph.yOffset);
      x += cell;
    });
    return x;
  }
}
