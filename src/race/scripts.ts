import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { quantise, writeCommand } from './inputs';
import type { CarSetup } from './setup';

/** The first tick at or after a race time. The allowance is for times like 0.1 * 3. */
export const tickAt = (seconds: number): number => Math.ceil(seconds * TICKS_PER_SECOND - 1e-6) + 0;

/** Returns what to call before each tick, to give scripted cars their commands. */
export function createScripts(world: RaceWorld, cars: readonly CarSetup[]): () => void {
  const due = cars
    .flatMap(({ driver }, i) =>
      driver.kind === 'script'
        ? driver.controls.map((entry) => ({ car: world.cars[i], entry }))
        : [],
    )
    .sort((a, b) => a.entry.at - b.entry.at);
  let next = 0;
  return () => {
    for (; next < due.length && tickAt(due[next].entry.at) <= world.clock.tick; next++) {
      const { car, entry } = due[next];
      if (!world.checkpoint.finished[car]) writeCommand(world, car, quantise(entry));
    }
  };
}
