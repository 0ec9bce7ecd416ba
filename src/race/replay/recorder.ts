import { TICKS_PER_SECOND } from '../../../components/clock';
import { hashWorld } from '../hash';
import type { RaceInput } from '../inputs';
import type { Race } from '../race';
import type { RaceSetup } from '../setup';

/** The hash of the race as the clock reached a tick. */
export interface Waymark {
  tick: number;
  hash: string;
}

/** All that it takes to run a race again, and to know that it ran the same. */
export interface Replay {
  setup: RaceSetup;
  inputs: readonly RaceInput[];
  /** They let other physics be told within moments, and not only at the end. */
  waymarks: readonly Waymark[];
  /** Its hash is taken after the inputs of that tick, as a race's report is. */
  end: Waymark;
}

const WAYMARK_TICKS = 5 * TICKS_PER_SECOND;

/** Inputs of different kinds do not affect each other, and a later one replaces an earlier. */
function lastOfEachKindPerTick(inputs: readonly RaceInput[]): RaceInput[] {
  return [...new Map(inputs.map((input) => [`${input.tick} ${input.kind}`, input])).values()];
}

/** The race so far, or up to its end once it is over. */
export function replayOf(race: Race, waymarks: readonly Waymark[]): Replay {
  const { hash, raceSeconds } = race.report();
  const tick = race.over ? Math.round(raceSeconds * TICKS_PER_SECOND) : race.world.clock.tick;
  return {
    setup: race.setup,
    inputs: lastOfEachKindPerTick(race.inputs),
    waymarks: waymarks.filter((waymark) => waymark.tick <= tick),
    end: { tick, hash },
  };
}

/** Returns a list that grows as the race runs. */
export function watchWaymarks(race: Race): readonly Waymark[] {
  const waymarks: Waymark[] = [];
  race.watchers.add(() => {
    const { tick } = race.world.clock;
    if (tick % WAYMARK_TICKS === 0 && !race.over) {
      waymarks.push({ tick, hash: hashWorld(race.world) });
    }
  });
  return waymarks;
}
