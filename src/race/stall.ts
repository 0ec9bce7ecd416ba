import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';

const PATIENCE_TICKS = 60 * TICKS_PER_SECOND;
const PROGRESS_METRES = 5;

/**
 * Returns a check, to be called as the race runs, for whether nobody who is still racing has got any
 * further for a minute. Its patience starts at `fromTick`.
 */
export function createStallWatch(world: RaceWorld, fromTick = 0): () => boolean {
  const { checkpoint, circuit, clock } = world;
  const furthest = Float64Array.from(checkpoint.raceDistance);
  let progressTick = fromTick;
  return () => {
    for (const car of world.cars) {
      // Circling outside the barriers gains distance for ever, but no laps.
      const lapEnd = (checkpoint.completedLaps[car] + 1) * circuit.lengthMetres;
      const distance = Math.min(checkpoint.raceDistance[car], lapEnd);
      if (checkpoint.finished[car] || distance < furthest[car] + PROGRESS_METRES) continue;
      furthest[car] = distance;
      progressTick = Math.max(progressTick, clock.tick);
    }
    return clock.tick - progressTick >= PATIENCE_TICKS;
  };
}
