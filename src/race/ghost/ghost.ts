import type { CarId } from '../../../components/cars';
import type { Circuit, Pose } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { LapEvent } from '../../../components/events';
import { clamp, lerp } from '../../../systems/model/scalar';
import { wrapAngle } from '../../../systems/model/trig';

/** Poses at even steps of time, the first at the start of a lap and the last at its end. */
export type PoseTrace = Record<keyof Pose, number[]>;

/** One lap. It holds where the car was and not how it was driven, so it outlives the physics. */
export interface Ghost {
  lapSeconds: number;
  model: CarId;
  trace: PoseTrace;
}

/** A ghost as it is drawn in one frame. */
export interface GhostMark {
  pose: Pose;
  model: CarId;
  paint: string;
}

/** Starts the fragment of a link that carries a ghost. */
export const CHALLENGE_FRAGMENT = '#challenge=';
export const GHOST_HZ = 15;
/** A slower lap leaves no ghost. The longest circuit takes about twenty minutes. */
export const LONGEST_GHOST_SECONDS = 3600;

/** A Catmull-Rom spline through the samples, so that the ghost has no corners in its path. */
function sampleAtShare(values: readonly number[], share: number): number {
  const last = values.length - 1;
  const position = clamp(share, 0, 1) * last;
  const i = Math.min(Math.floor(position), last - 1);
  const t = position - i;
  const from = values[i];
  const rise = values[i + 1] - from;
  const slope = i > 0 ? (values[i + 1] - values[i - 1]) / 2 : rise;
  const nextSlope = i + 1 < last ? (values[i + 2] - from) / 2 : rise;
  const bend = slope + nextSlope - 2 * rise;
  return from + t * (slope + t * (rise - slope - bend + t * bend));
}

/** `share` is from 0 at the start of the trace to 1 at its end. */
export const poseAtShare = ({ x, y, heading }: PoseTrace, share: number): Pose => ({
  x: sampleAtShare(x, share),
  y: sampleAtShare(y, share),
  heading: sampleAtShare(heading, share),
});

export const mapTrace = (
  trace: PoseTrace,
  change: (values: number[], field: keyof Pose) => number[],
): PoseTrace => ({
  x: change(trace.x, 'x'),
  y: change(trace.y, 'y'),
  heading: change(trace.heading, 'heading'),
});

/** The same trace in so many steps. */
export const resample = (trace: PoseTrace, steps: number): PoseTrace =>
  mapTrace(trace, (values) =>
    Array.from({ length: steps + 1 }, (_, i) => sampleAtShare(values, i / steps)),
  );

/** `poseAt` is asked for the ticks on either side of each sample, in order. */
export function ghostFromTicks(
  poseAt: (tick: number) => Pose,
  { at, seconds }: Pick<LapEvent, 'at' | 'seconds'>,
  model: CarId,
): Ghost {
  const steps = Math.ceil(seconds * GHOST_HZ);
  const trace: PoseTrace = { x: [], y: [], heading: [] };
  for (let i = 0, heading = 0; i <= steps; i++) {
    // The line is crossed within a tick, and the trace starts and ends exactly on it.
    const tick = (at - (seconds * (steps - i)) / steps) * TICKS_PER_SECOND;
    const share = tick - Math.floor(tick);
    const from = poseAt(Math.floor(tick));
    const to = poseAt(Math.ceil(tick));
    // A recovery sets the heading afresh, and the trace must not spin to get there.
    heading += wrapAngle(from.heading + share * wrapAngle(to.heading - from.heading) - heading);
    trace.x.push(lerp(from.x, to.x, share));
    trace.y.push(lerp(from.y, to.y, share));
    trace.heading.push(heading);
  }
  return { lapSeconds: seconds, model, trace };
}

/** A flying lap starts on the line, and a standing one on the grid, over a metre behind it. */
export const isFlying = ({ trace }: Ghost, { x, y, tangentX, tangentY }: Circuit): boolean =>
  (trace.x[0] - x[0]) * tangentX[0] + (trace.y[0] - y[0]) * tangentY[0] > -1;
