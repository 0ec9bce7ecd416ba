import { layoutScreen, type ScreenLayout } from './screen';
import type { Rect, Viewport } from './viewport';

const DIVIDER_PIXELS = 4;

/** Each view's part of the screen, and its instruments, which are measured from that part's corner. */
export interface Division {
  area: Rect;
  layout: ScreenLayout;
}

/** The camera looks up the screen, so a wide one is cut into columns. Four views take its quarters. */
function gridFor({ width, height }: Viewport, views: number): [columns: number, rows: number] {
  if (views === 4) return [2, 2];
  return width >= height ? [views, 1] : [1, views];
}

/** Only the first view has the button that pauses, and none has pads. */
export function divideScreen(screen: Viewport, views: number): Division[] {
  const [columns, rows] = gridFor(screen, views);
  const share = (pixels: number, parts: number): number =>
    Math.max(1, Math.floor((pixels - (parts - 1) * DIVIDER_PIXELS) / parts));
  const [width, height] = [share(screen.width, columns), share(screen.height, rows)];
  return Array.from({ length: views }, (_, view) => {
    const [column, row] = [view % columns, Math.floor(view / columns)];
    const { top, right, bottom, left } = screen.insets;
    const insets = {
      top: row === 0 ? top : 0,
      right: column === columns - 1 ? right : 0,
      bottom: row === rows - 1 ? bottom : 0,
      left: column === 0 ? left : 0,
    };
    const layout = layoutScreen({ width, height, insets }, { touch: null, expanded: false });
    if (view > 0) layout.instruments.pauseButton = null;
    const [x, y] = [column * (width + DIVIDER_PIXELS), row * (height + DIVIDER_PIXELS)];
    return { area: { x, y, width, height }, layout };
  });
}

/** Where each view lies across a wide screen, from -1 on the left to 1. */
export const sidesOf = (views: number): number[] =>
  Array.from({ length: views }, (_, view) => {
    const columns = views === 4 ? 2 : views;
    return (2 * (view % columns)) / (columns - 1) - 1;
  });
