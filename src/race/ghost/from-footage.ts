import type { CarId } from '../../../components/cars';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { LapEvent } from '../../../components/events';
import { wrapAngle } from '../../../systems/model/trig';
import { FootageReader } from '../replay/reader';
import type { Footage } from '../replay/tape';
import { ghostFromTicks, LONGEST_GHOST_SECONDS, type Ghost, type PoseTrace } from './ghost';

/** The ghost of one car's lap. Null for a lap that is too long, or that the footage has lost. */
export function ghostOf(
  footage: Footage,
  { car, at, seconds }: LapEvent,
  model: CarId,
): Ghost | null {
  const [start, end] = [at - seconds, at].map((time) => time * TICKS_PER_SECOND);
  const first = Math.floor(start);
  const last = Math.min(Math.ceil(end), footage.lastTick);
  if (seconds >= LONGEST_GHOST_SECONDS || first < footage.firstTick) return null;

  const reader = new FootageReader(footage);
  const [x, y, heading] = ['x', 'y', 'heading'].map((it) => reader.channelNamed(`chassis.${it}`));
  const ticks: PoseTrace = { x: [], y: [], heading: [] };
  for (let tick = first; tick <= last; tick++) {
    // A recovery sets the heading afresh, and the trace must not spin to get there.
    const lastHeading = ticks.heading.at(-1) ?? 0;
    ticks.x.push(reader.valueAt(tick, x, car));
    ticks.y.push(reader.valueAt(tick, y, car));
    ticks.heading.push(lastHeading + wrapAngle(reader.valueAt(tick, heading, car) - lastHeading));
  }
  return ghostFromTicks(ticks, first, { at, seconds }, model);
}
