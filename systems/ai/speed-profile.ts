import type { CarFigures } from '../../components/cars';
import { SURFACES, type Circuit, type DrivingLine } from '../../components/circuit';
import type { Tuning } from '../../components/tuning';
import { isLoose, slideBite, slideGain } from '../model/car-limits';
import { surfaceAt } from '../model/lap-position';
import { ramp } from '../model/scalar';

/**
 * How fast a car with the starter's grip on dry asphalt can go at each sample of a line, and still
 * make every corner ahead. Grip and brakes scale together, so with k times the grip it may have k
 * times the squared speed. Upgrades, damage and rain therefore cost no new derivation.
 */
export interface SpeedProfile {
  /** m²/s². The motor is left out, so on a straight it is far above any top speed. */
  squaredSpeed: Float64Array;
  /** Curvature of the corner that sets that speed, positive to the left. */
  corner: Float64Array;
}

/** Beyond any car, so that a straight has a finite limit. */
const CEILING = 200 * 200;

/** The share of cornering that a slide adds in a bend of this curvature. */
function usableGain(tuning: Tuning, surface: number, curvature: number): number {
  const gain = slideGain(tuning, surface);
  // A slide that only half bites is no better than grip.
  return gain * ramp(slideBite(tuning, surface, (1 + gain) / curvature), 0.7, 1);
}

/** `sliding` is the share of a slide's gain to plan on. */
export function deriveSpeedProfile(
  circuit: Circuit,
  line: DrivingLine,
  tuning: Tuning,
  figures: CarFigures = tuning.starter,
  sliding = 0,
): SpeedProfile {
  const { count } = circuit;
  const groundGrips = SURFACES.map(
    (name, i) => tuning[name].grip * (isLoose(i) ? figures.looseGrip : 1),
  );
  const squaredSpeed = new Float64Array(count).fill(CEILING);
  const corner = new Float64Array(count);
  // The second lap carries the first corner's braking back across the finish line.
  for (let k = 2 * count - 1; k >= 0; k--) {
    const i = k % count;
    const next = (i + 1) % count;
    const surface = surfaceAt(circuit, i, line.offset[i]);
    const ground = groundGrips[surface];
    const curvature = Math.abs(line.curvature[i]);
    const gain = sliding && sliding * usableGain(tuning, surface, curvature);
    const cornering = (tuning.handling.grip * ground * (1 + gain)) / curvature;
    const gripUsed = Math.min(1, squaredSpeed[next] / cornering);
    const brakeShare = Math.max(
      tuning.ai.trailBraking,
      Math.sqrt(1 - gripUsed * gripUsed * gripUsed),
    );
    const braking =
      tuning.handling.braking * tuning.ai.braking * figures.braking * ground * brakeShare;
    const approaching = squaredSpeed[next] + 2 * braking * line.step[i];
    squaredSpeed[i] = Math.min(CEILING, cornering, approaching);
    corner[i] = cornering < approaching ? line.curvature[i] : corner[next];
  }
  return { squaredSpeed, corner };
}
