import { TICKS_PER_SECOND } from '../../components/clock';
import { LiveRace } from '../../src/race/live/live-race';
import { playOut } from '../../src/race/run';
import { parseScenario, scenarioSetup } from '../../src/race/scenario';
import { ScenarioRun } from '../../src/race/scenario-run';
import { DrivenRace } from './driven-race';

/** Runs a scenario, written as it would be in a file, and returns its report. */
export const simulate = (circuit, scenario) =>
  playOut(new ScenarioRun(parseScenario(scenario), circuit)).report();

/** Ticks a race for some seconds, and returns the events of that time. */
export function tickFor(race, seconds, afterTick = () => {}) {
  const events = [];
  for (let i = 0; i < Math.round(seconds * TICKS_PER_SECOND); i++) {
    events.push(...race.tick());
    afterTick();
  }
  return events;
}

/** A race of a scenario's cars, at the moment of GO. `setup` overrides parts of its setup. */
export function raceAtGo(circuit, cars, setup = {}) {
  const race = new DrivenRace({ ...scenarioSetup(parseScenario({ cars }), circuit), ...setup });
  while (race.world.clock.tick < 0) race.tick();
  return race;
}

/** The same, with the first car driven through `race.drive`. */
export function humanRaceAtGo(circuit, cars, setup = {}) {
  const [player, ...others] = scenarioSetup(parseScenario({ cars }), circuit).cars;
  const human = { ...player, driver: { kind: 'human' } };
  return raceAtGo(circuit, cars, { cars: [human, ...others], ...setup });
}

/** The same race again, run in frames, at the moment of GO. */
export function liveAtGo({ setup }) {
  const live = new LiveRace(setup);
  while (live.race.now < 0) live.tick();
  live.takeEvents();
  return live;
}

/** A scripted car. Each of `controls` without a time applies from GO. */
export const carAt = (x, y, heading, speed, ...controls) => ({
  driver: 'script',
  pose: { x, y, heading },
  speed,
  controls: controls.map((entry) => ({ at: 0, ...entry })),
});
