import type { JSX } from 'preact';

/** Stroked on a grid of 24, like the menus' icons. They are apart so that only the editor fetches them. */
const PATHS = {
  undo: 'M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a6 6 0 000 12h3',
  add: 'M12 3a9 9 0 100 18 9 9 0 000-18zM8 12h8M12 8v8',
  remove: 'M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15',
  stretch: 'M3 6v12M21 6v12M6 12h12M9 9l-3 3 3 3M15 9l3 3-3 3',
  straighten: 'M6 18L18 6M4 18h2v2H4zM18 4h2v2h-2z',
  finish: 'M5 22V3M5 4h15l-3 5 3 5H5',
  reverse: 'M7 3L3 7l4 4M3 7h17M17 13l4 4-4 4M21 17H4',
  smaller: 'M4 10h6V4M10 10L3 3M20 14h-6v6M14 14l7 7',
  larger: 'M3 9V3h6M3 3l7 7M21 15v6h-6M21 21l-7-7',
  random: 'M4 4h16v16H4zM8.5 8.5h.1M15.5 15.5h.1M12 12h.1',
  draw: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
} as const;

export type GlyphName = keyof typeof PATHS;

export const Glyph = ({ name }: { name: GlyphName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
