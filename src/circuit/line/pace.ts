import { SURFACES, type DrivingLine, type Surface } from '../../../components/circuit';
import { after, before } from '../loop';

/**
 * The point mass that lines and gravel traps are planned for, in SI units. It resembles the starter
 * car but is no tunable, since a circuit must not change shape when the handling is tuned.
 */
const GRIP = 15.5;
export const PULL = 8;
const TOP_SPEED = 52;
const LOOSE_GRIP: Partial<Record<Surface, number>> = { dirt: 0.8, snow: 0.66 };

/** m/s² that the tyres can give on each sample. */
export function gripOn(surface: Uint8Array): Float64Array {
  const grips = SURFACES.map((name) => GRIP * (LOOSE_GRIP[name] ?? 1));
  return new Float64Array(surface).map((index) => grips[index]);
}

/** m/s² left for braking or pulling, once cornering has taken its part of the grip. */
export function spareGrip(grip: number, speedSquared: number, curvature: number): number {
  const cornering = speedSquared * curvature;
  return Math.sqrt(Math.max(0, grip * grip - cornering * cornering));
}

/** What holds the car's speed down at a point. */
export const LIMIT = { topSpeed: 0, cornering: 1, pulling: 2, braking: 3 };

interface FlyingLap {
  /** Speed squared, at each point. */
  squared: Float64Array;
  limit: Uint8Array;
  slowest: number;
}

export function flyingLap({ curvature, step }: DrivingLine, grip: Float64Array): FlyingLap {
  const count = step.length;
  const squared = new Float64Array(count).fill(TOP_SPEED * TOP_SPEED);
  const limit = new Uint8Array(count).fill(LIMIT.topSpeed);
  let slowest = 0;
  for (let i = 0; i < count; i++) {
    const most = grip[i] / Math.abs(curvature[i]);
    if (most >= squared[i]) continue;
    squared[i] = most;
    limit[i] = LIMIT.cornering;
    if (most < squared[slowest]) slowest = i;
  }
  // Nothing else holds the car back at the slowest corner, so one pass each way from it is enough.
  for (let k = 0, i = slowest; k < count; k++, i = after(i, count)) {
    const next = after(i, count);
    const most =
      squared[i] + 2 * step[i] * Math.min(PULL, spareGrip(grip[i], squared[i], curvature[i]));
    if (most >= squared[next]) continue;
    squared[next] = most;
    limit[next] = LIMIT.pulling;
  }
  for (let k = 0, i = slowest; k < count; k++, i = before(i, count)) {
    const last = before(i, count);
    const most = squared[i] + 2 * step[last] * spareGrip(grip[i], squared[i], curvature[i]);
    if (most >= squared[last]) continue;
    squared[last] = most;
    limit[last] = LIMIT.braking;
  }
  return { squared, limit, slowest };
}

/** m/s at each point of a flying lap. */
export const speedsAlong = (line: DrivingLine, grip: Float64Array): Float64Array =>
  flyingLap(line, grip).squared.map(Math.sqrt);
