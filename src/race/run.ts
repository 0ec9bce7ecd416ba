import { TICKS_PER_SECOND } from '../../components/clock';
import type { Race } from './race';
import type { ScenarioRun } from './scenario-run';
import { createStallWatch } from './stall';

/** Ticks until the race is over, or until nobody can finish it. */
export function runToEnd(race: Race, beforeTick?: () => void): Race {
  const { world } = race;
  const stalled = createStallWatch(world);
  while (!race.over && !(world.clock.tick % TICKS_PER_SECOND === 0 && stalled())) {
    beforeTick?.();
    race.tick();
    world.events.length = 0;
  }
  return race;
}

/** Feeds a scenario's frames to the real frame clock until its run ends. */
export function playOut(run: ScenarioRun): Race {
  while (!run.done) {
    run.advance(1 / run.scenario.fps);
    run.race.world.events.length = 0;
  }
  return run.race;
}
