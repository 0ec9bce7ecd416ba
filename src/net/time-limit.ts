import type { RaceWorld } from '../../components/world';
import { isHuman } from '../../systems/model/drivers';

/** Once a person is home, the others have this share of that time again, and at least so long. */
const GRACE = { share: 0.5, seconds: 30 };
/** With only rivals home, people have this many times the winner's time. */
const BEHIND_RIVALS = 3;

/** The race time at which time is called, so that nobody waits for ever. Infinite while none is home. */
export function timeLimit(world: RaceWorld): number {
  const { finished, timeSeconds } = world.checkpoint;
  const first = world.standings.find((car) => finished[car] && isHuman(world, car));
  if (first) return timeSeconds[first] + Math.max(GRACE.seconds, GRACE.share * timeSeconds[first]);
  const [winner] = world.standings;
  return finished[winner] ? BEHIND_RIVALS * timeSeconds[winner] : Infinity;
}

export const peopleAreHome = (world: RaceWorld): boolean =>
  world.cars.every((car) => world.checkpoint.finished[car] || !isHuman(world, car));
