export const THEMES = ['parkland', 'desert', 'snow', 'city'] as const;
export type Theme = (typeof THEMES)[number];

/** `grass` is the ordinary verge of every theme, whatever the theme makes it look like. */
export const SURFACES = ['asphalt', 'kerb', 'grass', 'gravel', 'dirt', 'snow'] as const;
export type Surface = (typeof SURFACES)[number];

export interface Pose {
  x: number;
  y: number;
  heading: number;
}

/** One side of the road, per sample. Distances are positive metres out from the centre line. */
export interface RoadSide {
  edge: Float64Array;
  /** Width of the kerb that lies just outside the edge; 0 where there is none. */
  kerb: Float64Array;
  /** The barrier's road-side face is the closed polyline through these points. */
  barrier: Float64Array;
  /** Index into SURFACES of the ground between the edge (or kerb) and the barrier. */
  runoff: Uint8Array;
}

/** A way round the circuit, with one point on each sample's normal. */
export interface DrivingLine {
  /** Metres left of the centre line. */
  offset: Float64Array;
  x: Float64Array;
  y: Float64Array;
  /** 1/m, positive to the left. */
  curvature: Float64Array;
  /** Metres from this point to the next. */
  step: Float64Array;
}

/** From the left barrier (x1, y1) to the right one (x2, y2), along the normal at `distance`. */
export interface Gate {
  distance: number;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** Where the road crosses itself. All are lap distances, and a span may wrap past the finish. */
export interface Bridge {
  /** The deck: the stretch that is drawn above the other road and its cars. */
  overFrom: number;
  overTo: number;
  /** The stretch that the deck hides. */
  underFrom: number;
  underTo: number;
}

export interface GridSlot extends Pose {
  /** Metres from the start line, so negative. */
  raceDistance: number;
}

/**
 * A compiled circuit: plain data and geometry. Its arrays hold `count` samples, evenly spaced along
 * the centre line in driving order. Sample `i` lies `i * spacing` metres past the finish line.
 */
export interface Circuit {
  id: string;
  /** A fingerprint of what affects a lap time. Records and ghosts are kept under it. */
  key: string;
  name: string;
  theme: Theme;
  lengthMetres: number;
  count: number;
  spacing: number;
  x: Float64Array;
  y: Float64Array;
  /** Unit vector in the direction of travel. The left normal is (-tangentY, tangentX). */
  tangentX: Float64Array;
  tangentY: Float64Array;
  /** 1/m, positive to the left. */
  curvature: Float64Array;
  /** Index into SURFACES. */
  surface: Uint8Array;
  left: RoadSide;
  right: RoadSide;
  /** The fastest line over the whole road, and the fastest within each half of it. */
  lines: { racing: DrivingLine; left: DrivingLine; right: DrivingLine };
  /** In driving order. The last is the finish line, whose distance is the lap's length. */
  gates: Gate[];
  /** Pole first. A short circuit has fewer slots than a full field needs. */
  grid: GridSlot[];
  bridges: Bridge[];
  /** Encloses the barriers. */
  bounds: { minX: number; minY: number; maxX: number; maxY: number };
}
