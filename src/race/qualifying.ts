import { beats } from '../../systems/model/shown';
import { Race } from './race';
import { runToEnd } from './run';
import type { Entrant, RaceSetup } from './setup';

/** A rival's flying lap on a clear road, in seconds. Infinite if it never gets round. */
export function qualifyingLap(
  session: Pick<RaceSetup, 'circuit' | 'weather' | 'seed'>,
  rival: Entrant,
): number {
  const cars = [{ ...rival, gridSlot: 1 }];
  const { world } = runToEnd(new Race({ ...session, kind: 'time-attack', laps: 1, cars }));
  const [car] = world.cars;
  return world.checkpoint.finished[car] ? world.checkpoint.timeSeconds[car] : Infinity;
}

/** From 1. A tie goes to the rival, whose time was set first. */
export const slotFor = (seconds: number, rivalLaps: readonly number[]): number =>
  1 + rivalLaps.filter((lap) => !beats(seconds, lap)).length;

/** Each rival's slot, in the order of their laps and around the player's. */
export function rivalSlots(rivalLaps: readonly number[], playerSlot: number): number[] {
  const order = rivalLaps.map((_, i) => i).sort((a, b) => rivalLaps[a] - rivalLaps[b] || a - b);
  return rivalLaps.map((_, i) => {
    const rank = order.indexOf(i) + 1;
    return rank < playerSlot ? rank : rank + 1;
  });
}
