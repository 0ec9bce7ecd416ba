import { SURFACES, type DrivingLine } from '../../../components/circuit';

/**
 * The point mass that lines and gravel traps are planned for, in SI units. It resembles the starter
 * car but is no tunable, since a circuit must not change shape when the handling is tuned.
 */
const GRIP = 15.5;
const PULL = 8;
const TOP_SPEED = 52;
const LOOSE_GRIP = { dirt: 0.8, snow: 0.66 } as Partial<Record<(typeof SURFACES)[number], number>>;

/** m/s² that the tyres can give on each sample. */
export function gripOn(surface: Uint8Array): Float64Array {
  const grips = SURFACES.map((name) => GRIP * (LOOSE_GRIP[name] ?? 1));
  return new Float64Array(surface).map((index) => grips[index]);
}

/** m/s at each point of a flying lap, with cornering and braking sharing the grip. */
export function speedsAlong({ curvature, step }: DrivingLine, grip: Float64Array): Float64Array {
  const count = step.length;
  const squared = new Float64Array(count);
  let slowest = 0;
  for (let i = 0; i < count; i++) {
    squared[i] = Math.min(TOP_SPEED * TOP_SPEED, grip[i] / Math.abs(curvature[i]));
    if (squared[i] < squared[slowest]) slowest = i;
  }
  const spareGrip = (i: number): number => {
    const cornering = squared[i] * curvature[i];
    return Math.sqrt(Math.max(0, grip[i] * grip[i] - cornering * cornering));
  };
  // Nothing holds the car back at the slowest corner, so one pass each way from it is enough.
  for (let k = 0, i = slowest; k < count; k++) {
    const next = (i + 1) % count;
    squared[next] = Math.min(
      squared[next],
      squared[i] + 2 * Math.min(PULL, spareGrip(i)) * step[i],
    );
    i = next;
  }
  for (let k = 0, i = slowest; k < count; k++) {
    const last = (i + count - 1) % count;
    squared[last] = Math.min(squared[last], squared[i] + 2 * spareGrip(i) * step[last]);
    i = last;
  }
  for (let i = 0; i < count; i++) squared[i] = Math.sqrt(squared[i]);
  return squared;
}
