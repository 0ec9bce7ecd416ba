import { clamp } from '../../systems/model/scalar';
import { layoutBanner, type BannerSlots } from './banner';
import {
  layoutThumbPads,
  MIN_PAD_PIXELS,
  PAD_GAP_PIXELS,
  type Pads,
  type TouchLayout,
} from './pads';
import { bottomOf, rightOf, safeArea } from './rect';
import type { Rect, Viewport } from './viewport';

/** Each instrument is designed at this size, and drawn scaled to its rectangle. */
export const DESIGN = {
  place: { width: 76, height: 54 },
  clock: { width: 132, height: 54 },
  timingRow: { width: 116, height: 18 },
  gauge: { width: 136, height: 76 },
  expandedRow: { width: 252, height: 18 },
} as const;

/** Last lap, best lap, the cars ahead and behind, the ghost and the split. */
export const TIMING_ROWS = 6;
const EXPANDED_ROWS = 5;

/** Below this size in either direction the HUD is compact. */
const FULL = { width: 900, height: 600 };
const CAR_HALF_WIDTH = 12;

export interface Instruments {
  place: Rect;
  /** Lap, gate and race clock. */
  clock: Rect;
  timing: Rect;
  minimap: Rect;
  /** Speed, nitro and damage. */
  gauge: Rect;
  /** Badge, objective and hint. */
  notes: Rect;
  /** A whole number of rows; null when it is off, or the HUD is compact. */
  expanded: Rect | null;
  /** For a mouse; null while the pause pad is in its place. */
  pauseButton: Rect | null;
}

export interface ScreenLayout {
  compact: boolean;
  /** CSS pixels per design unit. */
  scale: number;
  /** Empty while hidden. */
  pads: Pads;
  instruments: Instruments;
  /** For the start lights, call-outs and warnings. */
  banner: BannerSlots;
  /** The edge of their rectangle that the notes stack from. */
  notesFrom: 'top' | 'bottom';
}

interface Size {
  width: number;
  height: number;
}

const scaled = ({ width, height }: Size, scale: number): Size => ({
  width: width * scale,
  height: height * scale,
});

export const isCompact = ({ width, height }: Size, padsShown: boolean): boolean =>
  padsShown || width < FULL.width || height < FULL.height;

function scaleFor(safe: Rect, compact: boolean): number {
  const { width, height } = safe;
  if (!compact) return 1.15 * Math.max(1, Math.min(width / FULL.width, height / FULL.height));
  const fit = width > height ? [width / 580, height / 330] : [width / 325, height / 580];
  return clamp(Math.min(...fit), 0.5, 1.5);
}

/** What every arrangement starts from: the instruments along the top, and the pause corner. */
interface Top {
  /** The safe area, less its margin. */
  area: Rect;
  scale: number;
  gap: number;
  place: Rect;
  clock: Rect;
  timing: Rect;
  pause: Rect;
}

type Arrangement = Pick<Instruments, 'minimap' | 'gauge' | 'notes'> &
  Pick<ScreenLayout, 'pads' | 'notesFrom'>;

function layoutTop(viewport: Viewport, scale: number, pausePixels: number): Top {
  const area = safeArea(viewport, Math.round(8 * scale));
  const gap = 4 * scale;
  const place = { x: area.x, y: area.y, ...scaled(DESIGN.place, scale) };
  const clock = { x: rightOf(place), y: area.y, ...scaled(DESIGN.clock, scale) };
  const row = scaled(DESIGN.timingRow, scale);
  const timing = { ...row, x: area.x, y: bottomOf(place) + gap, height: row.height * TIMING_ROWS };
  const pause = {
    x: rightOf(area) - pausePixels,
    y: area.y,
    width: pausePixels,
    height: pausePixels,
  };
  return { area, scale, gap, place, clock, timing, pause };
}

const squareAtRight = (area: Rect, y: number, size: number): Rect => ({
  x: rightOf(area) - size,
  y,
  width: size,
  height: size,
});

const leftOfPad = (pad: Rect): Rect => ({ ...pad, x: pad.x - pad.width - PAD_GAP_PIXELS });

function withoutPads({ area, scale, gap, pause }: Top, compact: boolean): Arrangement {
  const size = scaled(DESIGN.gauge, scale * (compact ? 1.1 : 1.45));
  const gauge = { x: rightOf(area) - size.width, y: bottomOf(area) - size.height, ...size };
  const wide = area.width > area.height || !compact;
  const mapPixels = scale * (compact ? 88 : 124);
  const minimap = wide
    ? { x: pause.x - gap - mapPixels, y: area.y, width: mapPixels, height: mapPixels }
    : squareAtRight(area, area.y + DESIGN.place.height * scale + gap, mapPixels);
  // Centred where there is room on both sides, otherwise beside the gauge.
  const margin = (compact ? size.width : DESIGN.expandedRow.width * scale) + gap;
  const notes = {
    x: area.x + (wide ? margin : 0),
    y: bottomOf(area) - 64 * scale,
    width: area.width - (wide ? 2 : 1) * margin,
    height: 64 * scale,
  };
  return { pads: {}, minimap, gauge, notes, notesFrom: 'bottom' };
}

function landscapePads(top: Top, touch: TouchLayout): Arrangement {
  const { area, scale, gap, clock, timing, pause } = top;
  const restart = leftOfPad(pause);
  const recover = leftOfPad(restart);
  const minimap = squareAtRight(area, bottomOf(pause) + gap, 84 * scale);
  const { pads, pedals } = layoutThumbPads(touch, {
    area,
    scale,
    between: DESIGN.gauge.width * scale,
    ceiling: { left: bottomOf(timing) + gap, right: bottomOf(minimap) + gap },
  });
  // Beside the pedals, and shrunk a little where it would reach the car in the centre column.
  const room = area.width / 2 - pedals.width - 2 * gap - CAR_HALF_WIDTH * scale;
  const size = scaled(DESIGN.gauge, clamp(room / DESIGN.gauge.width, 0.75 * scale, 0.9 * scale));
  const x = touch.leftHanded ? rightOf(pedals) + 2 * gap : pedals.x - 2 * gap - size.width;
  const gauge = { x, y: bottomOf(area) - size.height, ...size };
  const notesX = rightOf(clock) + gap;
  return {
    pads: { ...pads, pause, restart, recover },
    minimap,
    gauge,
    notes: { x: notesX, y: area.y, width: recover.x - gap - notesX, height: clock.height },
    notesFrom: 'top',
  };
}

function portraitPads(top: Top, touch: TouchLayout): Arrangement {
  const { area, scale, gap, timing, pause } = top;
  const minimap = squareAtRight(area, Math.max(timing.y, bottomOf(pause) + gap), 84 * scale);
  const recover = { ...pause, y: bottomOf(minimap) + gap };
  const restart = { ...pause, y: bottomOf(recover) + PAD_GAP_PIXELS };
  // The notes go under the pads, which also lifts those to where thumbs rest.
  const notes = { ...area, y: bottomOf(area) - 42 * scale, height: 42 * scale };
  const size = scaled(DESIGN.gauge, scale * 0.9);
  const ceiling = bottomOf(restart) + gap;
  const { pads, steering } = layoutThumbPads(touch, {
    area: { ...area, height: area.height - notes.height - gap },
    scale,
    between: 3 * gap,
    ceiling: { left: ceiling, right: ceiling },
  });
  const x = touch.leftHanded ? rightOf(area) - size.width : area.x;
  return {
    pads: { ...pads, pause, restart, recover },
    minimap,
    gauge: { x, y: steering.y - gap - size.height, ...size },
    notes,
    notesFrom: 'top',
  };
}

/** In the room left under the timing rows, so that it displaces nothing. */
function layoutExpanded({ area, scale, gap, timing }: Top): Rect | null {
  const row = scaled(DESIGN.expandedRow, scale);
  const floor = bottomOf(area);
  const rows = Math.min(EXPANDED_ROWS, Math.floor((floor - bottomOf(timing) - gap) / row.height));
  if (rows < 1) return null;
  return { x: area.x, y: floor - rows * row.height, width: row.width, height: rows * row.height };
}

/**
 * Places every instrument and pad. `touch` is null while the pads are hidden. A screen has no room
 * for another pad, so with `rewind` that one stands in for restart, which the pause page has too.
 */
export function layoutScreen(
  viewport: Viewport,
  {
    touch,
    expanded,
    rewind,
    noRestart,
  }: { touch: TouchLayout | null; expanded: boolean; rewind?: boolean; noRestart?: boolean },
): ScreenLayout {
  const compact = isCompact(viewport, touch !== null);
  const safe = safeArea(viewport);
  const scale = scaleFor(safe, compact);
  const pausePixels = Math.round(touch ? Math.max(MIN_PAD_PIXELS, 38 * scale) : 30 * scale);
  const top = layoutTop(viewport, scale, pausePixels);
  const withPads = safe.width > safe.height ? landscapePads : portraitPads;
  const { pads, notesFrom, ...arranged } = touch ? withPads(top, touch) : withoutPads(top, compact);
  const { place, clock, timing, pause } = top;
  const instruments = {
    place,
    clock,
    timing,
    ...arranged,
    expanded: expanded && !compact ? layoutExpanded(top) : null,
    pauseButton: touch ? null : pause,
  };
  // Room is kept for the expanded block even when it is off, so that it displaces nothing.
  const taken = Object.values({
    ...pads,
    ...instruments,
    expanded: compact ? null : layoutExpanded(top),
  });
  const banner = layoutBanner(
    viewport,
    top,
    taken.filter((rect) => rect !== null),
  );
  const { restart, ...others }: Pads = pads;
  const shown = rewind && restart ? { ...others, rewind: restart } : noRestart ? others : pads;
  return { compact, scale, pads: shown, instruments, banner, notesFrom };
}
