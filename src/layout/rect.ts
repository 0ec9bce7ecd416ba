import type { Rect, Viewport } from './viewport';

export const rightOf = (rect: Rect): number => rect.x + rect.width;
export const bottomOf = (rect: Rect): number => rect.y + rect.height;

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x <= rightOf(rect) && y >= rect.y && y <= bottomOf(rect);

/** The part of the screen that no notch or home bar takes, less a margin. */
export const safeArea = ({ width, height, insets }: Viewport, margin = 0): Rect => ({
  x: insets.left + margin,
  y: insets.top + margin,
  width: width - insets.left - insets.right - 2 * margin,
  height: height - insets.top - insets.bottom - 2 * margin,
});
