import { TICKS_PER_SECOND } from '../../components/clock';
import { Race } from '../../src/race/race';
import { playOut } from '../../src/race/run';
import { parseScenario, scenarioSetup } from '../../src/race/scenario';
import { ScenarioRun } from '../../src/race/scenario-run';

/** Runs a scenario, written as it would be in a file, and returns its report. */
export const simulate = (circuit, scenario) =>
  playOut(new ScenarioRun(parseScenario(scenario), circuit)).report();

/** Ticks a race for some seconds, and returns the events of that time. */
export function tickFor(race, seconds, afterTick = () => {}) {
  for (let i = 0; i < Math.round(seconds * TICKS_PER_SECOND); i++) {
    race.tick();
    afterTick();
  }
  return race.world.events.splice(0);
}

/** A race of a scenario's cars, at the moment of GO. `setup` overrides parts of its setup. */
export function raceAtGo(circuit, cars, setup = {}) {
  const race = new Race({ ...scenarioSetup(parseScenario({ cars }), circuit), ...setup });
  while (race.world.clock.tick < 0) race.tick();
  race.world.events.length = 0;
  return race;
}

/** The same, with the first car driven through `race.drive`. */
export function humanRaceAtGo(circuit, cars, setup = {}) {
  const [player, ...others] = scenarioSetup(parseScenario({ cars }), circuit).cars;
  const human = { ...player, driver: { kind: 'human' } };
  return raceAtGo(circuit, cars, { cars: [human, ...others], ...setup });
}

/** A scripted car. Each of `controls` without a time applies from GO. */
export const carAt = (x, y, heading, speed, ...controls) => ({
  driver: 'script',
  pose: { x, y, heading },
  speed,
  controls: controls.map((entry) => ({ at: 0, ...entry })),
});
