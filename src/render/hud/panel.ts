import { Container, Sprite, type Texture } from 'pixi.js';
import type { Rect } from '../../layout/viewport';
import type { Fonts } from './fonts';
import { Lettering, type TextSpec } from './lettering';
import { Sheet, type Painter } from './sheet';

/** What the panels that are painted together share. */
export interface Workshop {
  fonts: Fonts;
  sheet: Sheet;
  /** Every piece of text made so far, in order. */
  texts: { view: Container; text: string }[];
}

/** A part of the HUD with its own origin and units, and the means to furnish it. */
export class Panel {
  readonly view = new Container();

  constructor(
    readonly workshop: Workshop,
    /** Device pixels in one of this panel's units. */
    readonly pixelsPerUnit: number,
  ) {}

  /** The first panel of a workshop. Destroying its view, or one that holds it, frees the sheet. */
  static onNewSheet(fonts: Fonts, pixelsPerUnit: number): Panel {
    const sheet = new Sheet();
    const panel = new Panel({ fonts, sheet, texts: [] }, pixelsPerUnit);
    panel.view.once('destroyed', () => sheet.destroy());
    return panel;
  }

  destroy(): void {
    this.view.destroy({ children: true });
  }

  /** A panel inside this one, with its origin at a point and its units `scale` times as long. */
  at(x: number, y: number, scale = 1): Panel {
    const panel = new Panel(this.workshop, this.pixelsPerUnit * scale);
    // Art is painted pixel for pixel, and stays sharp only if it lands on whole ones.
    const snap = (units: number): number =>
      Math.round(units * this.pixelsPerUnit) / this.pixelsPerUnit;
    panel.view.position.set(snap(x), snap(y));
    panel.view.scale.set(scale);
    this.view.addChild(panel.view);
    return panel;
  }

  /** A panel that fills a rectangle, and is `width` of its own units wide. */
  fit(rect: Rect, width: number): Panel {
    return this.at(rect.x, rect.y, rect.width / width);
  }

  paint(width: number, height: number, painter: Painter): Texture {
    return this.workshop.sheet.add(width, height, this.pixelsPerUnit, painter);
  }

  /** `anchor` is the share of the picture's size that lies left of and above the point. */
  place(texture: Texture, x = 0, y = 0, anchor = 0): Sprite {
    const scale = 1 / this.pixelsPerUnit;
    return this.view.addChild(new Sprite({ texture, x, y, anchor, scale }));
  }

  words(spec: TextSpec): Lettering {
    return this.list(new Lettering(spec, this.workshop.fonts, false));
  }

  figures(spec: TextSpec): Lettering {
    return this.list(new Lettering(spec, this.workshop.fonts, true));
  }

  /** Adds text to the panel, and to what the HUD reports as drawn. */
  list<Text extends Workshop['texts'][number]>(text: Text): Text {
    this.view.addChild(text.view);
    this.workshop.texts.push(text);
    return text;
  }
}
