import { Quads } from './quads';

/**
 * What never moves, by draw call, and within each from the bottom up. A bridge's deck repeats the
 * ground's layers, so that cars can be drawn between the two.
 */
export const FIXED_PASSES = {
  light: ['shadow', 'lamplight'],
  ground: ['terrain', 'clutter', 'road', 'paint', 'deckShadow'],
  solid: ['solid'],
  deck: ['deckRoad', 'deckPaint'],
  deckSolid: ['deckSolid'],
  foliage: ['low', 'middle', 'high', 'halo'],
} as const;

export type FixedPass = keyof typeof FIXED_PASSES;
export type Layer = (typeof FIXED_PASSES)[FixedPass][number];
export type Layers = Readonly<Record<Layer, Quads>>;

export const createLayers = (): Layers =>
  Object.fromEntries(
    Object.values(FIXED_PASSES).flatMap((layers) => layers.map((layer) => [layer, new Quads()])),
  ) as Layers;

/** What is drawn afresh in every frame, by draw call. */
export const MOVING_PASSES = ['beams', 'cars', 'deckCars', 'sky'] as const;
export type MovingPass = (typeof MOVING_PASSES)[number];

export type Passes = Readonly<Record<FixedPass | MovingPass, Quads>>;

export const createPasses = (): Passes =>
  Object.fromEntries(
    [...Object.keys(FIXED_PASSES), ...MOVING_PASSES].map((pass) => [pass, new Quads(1024)]),
  ) as Passes;
