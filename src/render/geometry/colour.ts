/** `0xrrggbb`. */
export type Rgb = number;

export const WHITE = 0xffffff;
export const PAPER = 0xf6f3ea;
export const INK = 0x1b2029;
export const YELLOW = 0xffd02e;
export const STEEL = 0xb9c2cf;

export const parseRgb = (hex: string): Rgb => parseInt(hex.slice(1), 16);

export const channels = (rgb: Rgb): [number, number, number] => [
  (rgb >> 16) / 255,
  ((rgb >> 8) & 255) / 255,
  (rgb & 255) / 255,
];

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const keep = 1 - share;
  const red = (from >> 16) * keep + (to >> 16) * share;
  const green = ((from >> 8) & 255) * keep + ((to >> 8) & 255) * share;
  const blue = (from & 255) * keep + (to & 255) * share;
  return ((red + 0.5) << 16) | ((green + 0.5) << 8) | (blue + 0.5);
}

/** A surface's colour under a light. */
export function under(rgb: Rgb, light: Rgb): Rgb {
  const red = ((rgb >> 16) * (light >> 16)) / 255;
  const green = (((rgb >> 8) & 255) * ((light >> 8) & 255)) / 255;
  const blue = ((rgb & 255) * (light & 255)) / 255;
  return (red << 16) | (green << 8) | blue;
}

/** A vertex colour that is added to what lies beneath: premultiplied, with no alpha. */
export function added(rgb: Rgb, strength = 1): number {
  const red = (rgb >> 16) * strength;
  const green = ((rgb >> 8) & 255) * strength;
  const blue = (rgb & 255) * strength;
  return red | (green << 8) | (blue << 16);
}

/** A vertex colour that covers what lies beneath. */
export const laid = (rgb: Rgb, alpha = 1): number => added(rgb, alpha) | ((alpha * 255) << 24);
