import type { CarId } from '../../../components/cars';
import type { Pose } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { LapEvent } from '../../../components/events';
import { FootageReader } from '../replay/reader';
import type { Footage } from '../replay/tape';
import { ghostFromTicks, LONGEST_GHOST_SECONDS, type Ghost } from './ghost';

/** The ghost of one car's lap. Null for a lap that is too long, or that the footage has lost. */
export function ghostOf(
  footage: Footage,
  { car, at, seconds }: LapEvent,
  model: CarId,
): Ghost | null {
  const first = Math.floor((at - seconds) * TICKS_PER_SECOND);
  if (seconds >= LONGEST_GHOST_SECONDS || first < footage.firstTick) return null;

  const reader = new FootageReader(footage);
  const [x, y, heading] = ['x', 'y', 'heading'].map((it) => reader.channelNamed(`chassis.${it}`));
  const poseAt = (wanted: number): Pose => {
    const tick = Math.min(wanted, footage.lastTick);
    return {
      x: reader.valueAt(tick, x, car),
      y: reader.valueAt(tick, y, car),
      heading: reader.valueAt(tick, heading, car),
    };
  };
  return ghostFromTicks(poseAt, { at, seconds }, model);
}
