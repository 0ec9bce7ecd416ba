import { TICKS_PER_SECOND } from '../../components/clock';
import { STORE_SIZE } from '../../components/store';
import type { RaceWorld } from '../../components/world';

const CHECK_TICKS = 12;

function comparePairs({ standings, clock, checkpoint, passes, tuning }: RaceWorld): void {
  const openingTicks = tuning.race.passOpening * TICKS_PER_SECOND;
  const recoveringTicks = tuning.race.passRecovery * TICKS_PER_SECOND;
  const holdTicks = tuning.race.passHold * TICKS_PER_SECOND;
  for (let i = 0; i < standings.length; i++) {
    const car = standings[i];
    for (let j = i + 1; j < standings.length; j++) {
      const passed = standings[j];
      const pair = car * STORE_SIZE + passed;
      const reverse = passed * STORE_SIZE + car;
      passes.gainedAt[reverse] = NaN;
      if (passes.ahead[pair]) continue;
      if (Number.isNaN(passes.gainedAt[pair])) passes.gainedAt[pair] = clock.tick;

      const gainedAt = passes.gainedAt[pair];
      const free =
        gainedAt <= openingTicks || passes.recoveredAt[passed] > gainedAt - recoveringTicks;
      // A place that is carried over the finish line is held for good.
      if (!free && clock.tick - gainedAt < holdTicks && !checkpoint.finished[car]) continue;
      if (!free) passes.count[car]++;
      passes.ahead[pair] = 1;
      passes.ahead[reverse] = 0;
    }
  }
}

/** Counts places gained and then held, leaving out the start and places gained through a recovery. */
export function countPasses(world: RaceWorld): void {
  const { events, clock, passes } = world;
  let due = clock.tick % CHECK_TICKS === 0;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (event.kind === 'recovery') passes.recoveredAt[event.car] = clock.tick;
    if (event.kind === 'finish') due = true;
  }
  if (due) comparePairs(world);
}
