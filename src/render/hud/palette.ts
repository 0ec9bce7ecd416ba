/** The menus use the same colours. */
export const COLOURS = {
  ink: 0x12151c,
  paper: 0xf6f3ea,
  muted: 0xaab3c2,
  dim: 0x3a4252,
  yellow: 0xffd02e,
  red: 0xff4438,
  /** The red that small text needs, to read on ink. */
  coral: 0xff7a70,
  green: 0x3ddc84,
  blue: 0x38b6ff,
} as const;
export type Colour = keyof typeof COLOURS;

export const css = (colour: Colour, alpha = 1): string =>
  `#${((COLOURS[colour] * 256 + Math.round(alpha * 255)) >>> 0).toString(16).padStart(8, '0')}`;
