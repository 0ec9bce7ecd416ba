import type { CarId } from '../../components/cars';
import type { EngineLayer } from './sounds';

export interface EngineSpec {
  redlineRpm: number;
  gears: number;
  /** How loudly each cylinder reaches the tailpipe, in firing order. Unevenness is the burble. */
  firing: readonly number[];
  /** Share of the gap between firings by which the quieter ones come late. */
  lope: number;
  pipeMetres: number;
  /** The boom, the bark and the rasp of the exhaust. */
  resonancesHz: readonly [number, number, number];
  /** From 0 to 1: gas noise in each pulse. */
  rasp: number;
  /** Turbo or straight-cut gears: turns for each turn of the crank, and loudness. */
  whine?: { order: number; gain: number };
}

export const ENGINES: Readonly<Record<CarId, EngineSpec>> = {
  // A willing four.
  starter: {
    redlineRpm: 6800,
    gears: 5,
    firing: [1, 0.78, 0.93, 0.7],
    lope: 0.06,
    pipeMetres: 1.5,
    resonancesHz: [190, 520, 1350],
    rasp: 0.4,
  },
  // A warbling turbocharged five.
  sprinter: {
    redlineRpm: 7400,
    gears: 6,
    firing: [1, 0.55, 0.9, 0.75, 0.5],
    lope: 0.14,
    pipeMetres: 1.1,
    resonancesHz: [240, 720, 1900],
    rasp: 0.55,
    whine: { order: 37, gain: 0.035 },
  },
  // A smooth straight six.
  tourer: {
    redlineRpm: 6400,
    gears: 5,
    firing: [1, 0.8, 0.97, 0.78, 0.94, 0.82],
    lope: 0.04,
    pipeMetres: 2.1,
    resonancesHz: [150, 470, 1000],
    rasp: 0.2,
  },
  // A cross-plane V8, heard from one bank's side.
  muscle: {
    redlineRpm: 5400,
    gears: 4,
    firing: [1, 0.3, 1, 0.85, 0.35, 0.95, 0.3, 0.4],
    lope: 0.3,
    pipeMetres: 2.6,
    resonancesHz: [105, 340, 880],
    rasp: 0.45,
  },
  // A motorcycle's triple.
  lightweight: {
    redlineRpm: 11500,
    gears: 6,
    firing: [1, 0.85, 0.72],
    lope: 0.05,
    pipeMetres: 0.7,
    resonancesHz: [330, 980, 2400],
    rasp: 0.5,
  },
  // A racing V10.
  prototype: {
    redlineRpm: 9200,
    gears: 7,
    firing: [1, 0.6, 0.95, 0.62, 0.9, 0.55, 1, 0.6, 0.85, 0.58],
    lope: 0.16,
    pipeMetres: 0.9,
    resonancesHz: [290, 840, 2100],
    rasp: 0.3,
    whine: { order: 23, gain: 0.05 },
  },
};

/** Revs are a share of the redline. */
export const IDLE_REVS = 0.2;

/** The revs at which each layer is synthesised: near those it plays at, to keep its resonances. */
export const LAYER_REVS: Readonly<Record<EngineLayer, number>> = {
  idle: 0.24,
  coast: 0.62,
  pull: 0.76,
};
