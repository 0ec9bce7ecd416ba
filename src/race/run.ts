import { TICKS_PER_SECOND } from '../../components/clock';
import type { RaceInput } from '../../components/inputs';
import type { Race } from './race';
import type { ScenarioRun } from './scenario-run';
import { createStallWatch } from './stall';

/** Ticks until the race is over, or until nobody can finish it. */
export function runToEnd(race: Race, nextInputs?: () => readonly RaceInput[] | undefined): Race {
  const stalled = createStallWatch(race.world);
  while (!race.over && !(race.now % TICKS_PER_SECOND === 0 && stalled())) race.tick(nextInputs?.());
  return race;
}

/** Feeds a scenario's frames to the real frame clock until its run ends. */
export function playOut(run: ScenarioRun): ScenarioRun {
  while (!run.done) {
    run.advance(1 / run.scenario.fps);
    run.live.takeEvents();
  }
  return run;
}
