import { BitmapFont, BitmapFontManager, TextStyle, type TextStyleOptions } from 'pixi.js';
import { FAMILY, SLANTED, UPRIGHT } from '../typeface';

const FALLBACK = ['Arial Narrow', 'sans-serif'];

/**
 * Each face is drawn near the largest size that a phone needs of it, since a glyph blurs when it
 * is shrunk a long way as well as when it is stretched. Other characters are added on first use.
 */
const FACES = {
  label: { ...UPRIGHT, fontSize: 21, chars: [[' ', '~'], '·'] },
  figure: { ...SLANTED, fontSize: 21, chars: [['0', '9'], ['A', 'Z'], ' +-.:/%'] },
  title: { ...SLANTED, fontSize: 42, chars: [['0', '9'], ['A', 'Z'], ' -.:?'] },
  hero: { ...SLANTED, fontSize: 80, chars: [['0', '9'], 'GO'] },
} satisfies Record<string, TextStyleOptions & { chars: (string | string[])[] }>;

export type Face = keyof typeof FACES;
export type Fonts = Record<Face, ReturnType<typeof BitmapFontManager.getFont>>;

/** PixiJS measures every bitmap font at this size. Text is set at it, and then scaled. */
export const EM = 100;

export const styleOf = (face: Face): TextStyle =>
  new TextStyle({ fontFamily: `hud-${face}`, fontSize: EM, fill: 0xffffff });

/** Needs the typeface loaded. The glyphs live in canvases, so they survive a lost WebGL context. */
export function installFonts(): Fonts {
  const largeScreen = Math.min(screen.width, screen.height) * devicePixelRatio > 1400;
  const install = (face: Face): Fonts[Face] => {
    const { chars, ...style } = FACES[face];
    BitmapFont.install({
      name: `hud-${face}`,
      style: { ...style, fontFamily: [FAMILY, ...FALLBACK], fill: 0xffffff },
      chars,
      resolution: largeScreen ? 4 : 2,
      padding: Math.ceil(style.fontSize / 8),
      skipKerning: true,
    });
    return BitmapFontManager.getFont('', styleOf(face));
  };
  return {
    label: install('label'),
    figure: install('figure'),
    title: install('title'),
    hero: install('hero'),
  };
}
