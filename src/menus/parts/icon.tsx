import type { JSX } from 'preact';

/** Stroked, on a grid of 24. */
const PATHS = {
  back: 'M15 4l-8 8 8 8',
  next: 'M5 5l7 7-7 7M13 5l7 7-7 7',
  forward: 'M9 4l8 8-8 8',
  star: 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6L2.5 9.5l6.6-.8z',
  calendar: 'M4 5h16v16H4zM4 10h16M8 2v5M16 2v5',
  close: 'M6 6l12 12M18 6L6 18',
  minus: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2',
  tick: 'M4 13l5 5L20 7',
  retry: 'M4 4v6h6M4.5 10A8 8 0 115 16',
  flag: 'M5 22V3M5 4h15l-3 5 3 5H5',
  route: 'M4 20h11a4 4 0 000-8H9a4 4 0 010-8h11M17 1l3 3-3 3',
  cup: 'M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v6M8 21h8',
  watch: 'M12 6a8 8 0 100 16 8 8 0 000-16zM9 2h6M12 14l3-4M19 5l1.5 1.5',
  garage: 'M3 21V9l9-6 9 6v12M7 21v-9h10v9M7 16h10',
  helmet: 'M3 14a9 9 0 0118-2v7H8a5 5 0 01-5-5zM21 10h-9v3l9 2',
  people: 'M9 4a4 4 0 100 8 4 4 0 000-8zM2 21a7 6 0 0114 0M17 5a3.5 3.5 0 010 7M19 16c2 1 3 3 3 5',
  sliders: 'M3 6h18M3 12h18M3 18h18M8 3v6M16 9v6M10 15v6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  share: 'M12 15V3M7 8l5-5 5 5M4 13v8h16v-8',
  reverse: 'M7 3L3 7l4 4M3 7h17M17 13l4 4-4 4M21 17H4',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
