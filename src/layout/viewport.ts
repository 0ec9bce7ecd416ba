/** All screen geometry is in CSS pixels, from the top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Viewport {
  width: number;
  height: number;
  /** The margins that a notch or a home bar takes. */
  insets: { top: number; right: number; bottom: number; left: number };
}
