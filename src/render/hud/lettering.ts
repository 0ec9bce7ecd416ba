import { Container, Sprite } from 'pixi.js';
import type { Face, Fonts } from './fonts';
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
const CAPITAL_HEIGHT_EMS = 0.7;
/** A character with the marks and joined parts that are drawn as one with it. */
const CLUSTER = /\p{RI}{2}|.[\p{M}\p{EMod}]*(?:\u200d.[\p{M}\p{EMod}]*)*/gsu;

const clustersOf = (text: string): string[] => text.match(CLUSTER) ?? [];

/** In ems. */
export const widthOf = (fonts: Fonts, face: Face, text: string): number =>
  clustersOf(text).reduce((sum, character) => sum + fonts.glyph(face, character).advance, 0) /
  fonts.pixelsPerEm(face);

/** One line of text, as a row of sprites. It does work only when what it says changes. */
export class Lettering {
  readonly view = new Container<Sprite>();
  text = '';
  private colour: Colour | undefined;

  /** `tabular` is for figures alone. Digits get equal cells, so that a running number does not jiggle. */
  constructor(
    private readonly spec: TextSpec,
    private readonly fonts: Fonts,
    private readonly tabular: boolean,
  ) {
    this.view.position.set(spec.x, spec.y);
    this.view.pivot.y = (-CAPITAL_HEIGHT_EMS / 2) * fonts.pixelsPerEm(spec.face);
  }

  set(text: string, colour: Colour = this.spec.colour ?? 'paper'): this {
    if (colour !== this.colour) this.view.tint = COLOURS[colour];
    this.colour = colour;
    if (text === this.text) return this;
    this.text = text;
    const { face, size, align = 'left', maxWidth = Infinity } = this.spec;
    const width = this.write(this.tabular ? text : clustersOf(text));
    this.view.pivot.x = width * ALIGN[align];
    this.view.scale.set(Math.min(size / this.fonts.pixelsPerEm(face), maxWidth / width));
    return this;
  }

  /** Returns the width, in the face's pixels. */
  private write(characters: Iterable<string>): number {
    const { fonts, view, spec } = this;
    const digit = fonts.glyph(spec.face, '0').advance;
    let x = 0;
    let used = 0;
    for (const character of characters) {
      const glyph = fonts.glyph(spec.face, character);
      const cell = this.tabular && character >= '0' && character <= '9' ? digit : glyph.advance;
      if (glyph.texture) {
        const sprite = view.children[used++] ?? view.addChild(new Sprite());
        sprite.visible = true;
        sprite.texture = glyph.texture;
        sprite.position.set(x + glyph.x + (cell - glyph.advance) / 2, glyph.y);
      }
      x += cell;
    }
    for (; used < view.children.length; used++) view.children[used].visible = false;
    return x;
  }
}
