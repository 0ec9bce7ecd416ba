export type Quality = 'low' | 'medium' | 'high';

export interface QualityLevel {
  /** The most device pixels that a frame may have, and the most per CSS pixel. */
  pixels: number;
  pixelRatio: number;
  /** The size of the map of shadows and lamplight. */
  lightPixels: number;
  /** Share of the smoke, dust and snowfall that is made. */
  effects: number;
}

export const QUALITY_LEVELS: Readonly<Record<Quality, QualityLevel>> = {
  low: { pixels: 340_000, pixelRatio: 1, lightPixels: 50_000, effects: 0.35 },
  medium: { pixels: 1_100_000, pixelRatio: 1.5, lightPixels: 120_000, effects: 0.65 },
  high: { pixels: 4_200_000, pixelRatio: 2.5, lightPixels: 260_000, effects: 1 },
};

/** Device pixels per CSS pixel. Each level is below the one above it, on any screen. */
export function renderScale(quality: Quality, cssPixels: number, devicePixelRatio: number): number {
  const { pixels, pixelRatio } = QUALITY_LEVELS[quality];
  const share = { low: 0.7, medium: 0.85, high: 1 }[quality];
  return Math.min(devicePixelRatio * share, pixelRatio, Math.sqrt(pixels / cssPixels));
}
