import { clamp } from '../../systems/model/scalar';
import { bottomOf, contains, rightOf } from './rect';
import type { Rect } from './viewport';

export interface TouchLayout {
  steering: 'slider' | 'buttons';
  /** Pedals on the left, steering on the right. */
  leftHanded: boolean;
  size: 'small' | 'medium' | 'large';
}

export const PAD_NAMES = [
  'steer',
  'left',
  'right',
  'gas',
  'brake',
  'nitro',
  'pause',
  'restart',
  'recover',
  'rewind',
] as const;
export type PadName = (typeof PAD_NAMES)[number];

/** The pads on screen. The same rectangles are drawn and hit-tested. */
export type Pads = Partial<Record<PadName, Rect>>;

export const MIN_PAD_PIXELS = 44;
export const PAD_GAP_PIXELS = 6;

/** A large pedal's width at scale 1, where there is room. The other thumb pads are sized from it. */
const PEDAL_PIXELS = 82;
const SIZE_SHARES: Record<TouchLayout['size'], number> = { small: 0.72, medium: 0.86, large: 1 };
/** In pedal widths. */
const STEERING_WIDTH = 2.3;
const GAS_HEIGHT = 1.3;
const NITRO_HEIGHT = 0.75;

export interface ThumbRoom {
  /** The pads stand on its bottom edge, in its corners. */
  area: Rect;
  /** The width to leave free between the two thumbs. */
  between: number;
  /** The highest y that a pad may reach on each side. */
  ceiling: { left: number; right: number };
  scale: number;
}

export interface ThumbPads {
  pads: Pads;
  /** What each thumb's pads take up together. */
  steering: Rect;
  pedals: Rect;
}

/** Steering under one thumb; under the other, gas with brake beside it and nitro above it. */
export function layoutThumbPads(touch: TouchLayout, room: ThumbRoom): ThumbPads {
  const { area, ceiling } = room;
  const { leftHanded } = touch;
  const gap = PAD_GAP_PIXELS;
  const floor = bottomOf(area);
  const widest = (area.width - room.between - gap) / (STEERING_WIDTH + 2);
  const fit = (wanted: number, most: number): number =>
    Math.max(MIN_PAD_PIXELS, Math.floor(Math.min(wanted, most)));
  const largest = Math.min(PEDAL_PIXELS * room.scale, widest);
  const pedal = fit(largest * SIZE_SHARES[touch.size], widest);

  const pedalRoom = floor - (leftHanded ? ceiling.left : ceiling.right) - gap;
  const nitroShare = NITRO_HEIGHT / (NITRO_HEIGHT + GAS_HEIGHT);
  const nitroHeight = fit(pedal * NITRO_HEIGHT, pedalRoom * nitroShare);
  const gasHeight = fit(pedal * GAS_HEIGHT, pedalRoom - nitroHeight);
  const outer = leftHanded ? area.x : rightOf(area) - pedal;
  const inner = outer + (leftHanded ? 1 : -1) * (pedal + gap);
  const gas = { x: outer, y: floor - gasHeight, width: pedal, height: gasHeight };
  const brake = { ...gas, x: inner };
  const nitro = { ...gas, y: gas.y - gap - nitroHeight, height: nitroHeight };

  const width = Math.floor(pedal * STEERING_WIDTH);
  const height = fit(pedal * 1.1, floor - (leftHanded ? ceiling.right : ceiling.left));
  const x = leftHanded ? rightOf(area) - width : area.x;
  const steering = { x, y: floor - height, width, height };
  const half = { ...steering, width: (width - gap) / 2 };
  const steeringPads: Pads =
    touch.steering === 'slider'
      ? { steer: steering }
      : { left: half, right: { ...half, x: rightOf(half) + gap } };

  return {
    pads: { ...steeringPads, gas, brake, nitro },
    steering,
    pedals: {
      x: Math.min(inner, outer),
      y: nitro.y,
      width: 2 * pedal + gap,
      height: floor - nitro.y,
    },
  };
}

export function padAt(pads: Pads, x: number, y: number): PadName | undefined {
  return PAD_NAMES.find((name) => pads[name] && contains(pads[name], x, y));
}

/** Shares of the slider's half-width: a resting thumb goes straight, and full lock is in reach. */
const SLIDER_DEAD_ZONE = 0.06;
export const SLIDER_FULL_LOCK = 0.72;

/** The steering, from -1 to 1, that a finger at `x` asks of the slider. */
export function sliderSteer(slider: Rect, x: number): number {
  const offset = (2 * (x - slider.x)) / slider.width - 1;
  const lock = (Math.abs(offset) - SLIDER_DEAD_ZONE) / (SLIDER_FULL_LOCK - SLIDER_DEAD_ZONE);
  return lock > 0 ? Math.sign(offset) * clamp(lock, 0, 1) : 0;
}
