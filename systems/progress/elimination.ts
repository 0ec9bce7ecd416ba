import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';

/** Puts the last car out as soon as every other has completed the lap. Call after the standings. */
export function eliminateLast(world: RaceWorld): void {
  const { elimination, checkpoint, chassis, standings, clock } = world;
  if (!elimination.applies[standings[0]]) return;
  let running = standings.length;
  while (elimination.outOnLap[standings[running - 1]]) running--;
  const lap = standings.length - running + 1;
  const car = standings[running - 1];
  if (running < 2 || lap >= checkpoint.raceLaps[car]) return;
  if (checkpoint.completedLaps[standings[running - 2]] < lap) return;

  const at = (clock.tick + 1) / TICKS_PER_SECOND;
  elimination.outOnLap[car] = lap;
  checkpoint.finished[car] = chassis.intangible[car] = 1;
  checkpoint.timeSeconds[car] = at;
  world.events.push({ kind: 'eliminated', at, car });
}
