import type { CarFigures } from '../../components/cars';
import { SURFACES, type Circuit, type DrivingLine } from '../../components/circuit';
import type { Tuning } from '../../components/tuning';
import { surfaceAt } from '../model/lap-position';

/**
 * How fast a whole starter car can go at each sample of a line and still make every corner ahead.
 * Grip and brakes scale together from car to car, so one profile serves them all: a car with k times
 * the grip may have k times the squared speed. Damage therefore costs no new derivation.
 */
export interface SpeedProfile {
  /** m²/s². The motor is left out, so on a straight it is far above any top speed. */
  squaredSpeed: Float64Array;
  /** Curvature of the corner that sets that speed, positive to the left. */
  corner: Float64Array;
}

/** Beyond any car, so that a straight has a finite limit. */
const CEILING = 200 * 200;
/** Share of the brakes that can still be used with the tyres at their cornering limit. */
const TRAIL_BRAKING = 0.25;

export function deriveSpeedProfile(
  circuit: Circuit,
  line: DrivingLine,
  tuning: Tuning,
  figures: CarFigures = tuning.starter,
): SpeedProfile {
  const { count } = circuit;
  const groundGrips = SURFACES.map((surface) => tuning[surface].grip);
  const squaredSpeed = new Float64Array(count).fill(CEILING);
  const corner = new Float64Array(count);
  // The second lap carries the first corner's braking back across the finish line.
  for (let k = 2 * count - 1; k >= 0; k--) {
    const i = k % count;
    const next = (i + 1) % count;
    const ground = groundGrips[surfaceAt(circuit, i, line.offset[i])];
    const cornering = (tuning.handling.grip * ground) / Math.abs(line.curvature[i]);
    const gripUsed = Math.min(1, squaredSpeed[next] / cornering);
    const brakeShare = Math.max(TRAIL_BRAKING, Math.sqrt(1 - gripUsed * gripUsed * gripUsed));
    const braking =
      tuning.handling.braking * tuning.ai.braking * figures.braking * ground * brakeShare;
    const approaching = squaredSpeed[next] + 2 * braking * line.step[i];
    squaredSpeed[i] = Math.min(CEILING, cornering, approaching);
    corner[i] = cornering < approaching ? line.curvature[i] : corner[next];
  }
  return { squaredSpeed, corner };
}
