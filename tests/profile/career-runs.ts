// Career entries driven through the game's real races, for the medal script and the balance tests.

import { TICKS_PER_SECOND } from '../../components/clock';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { setupFor } from '../../src/profile/enter';
import { conditionsOf } from '../../src/profile/entry';
import { finishOf } from '../../src/profile/finish/from-race';
import { NEW_PROFILE, STOCK_CAR } from '../../src/profile/profile';
import { Race } from '../../src/race/race';
import { createNewcomer } from '../support/newcomer';

const GIVE_UP_TICKS = 1200 * TICKS_PER_SECOND;

/**
 * Returns the function that races an entry until the player finishes. A driver is 'newcomer' or a
 * difficulty. On a `clearRoad` the rivals stay at home, and the player starts where they would have.
 */
export function createTestDriver() {
  const circuits = new Map();
  return (profile, entry, driver, { seed = 1, clearRoad = false } = {}) => {
    const id = conditionsOf(entry).circuit;
    if (!circuits.has(id)) circuits.set(id, compileBuiltIn(id));
    const setup = setupFor(profile, entry, circuits.get(id), seed);
    if (clearRoad) setup.cars.length = 1;
    if (driver !== 'newcomer') {
      setup.cars[0].driver = { kind: 'ai', difficulty: driver, character: seed };
    }
    const race = new Race(setup);
    const [player] = race.world.cars;
    const press = driver === 'newcomer' ? createNewcomer(race) : null;
    while (!race.world.checkpoint.finished[player]) {
      if (race.world.clock.tick > GIVE_UP_TICKS) throw new Error(`${driver} did not finish ${id}`);
      race.tick(press?.());
    }
    return { race, finish: finishOf(race, player, entry) };
  };
}

/** An event's result in the car that a player would have by then. */
export function resultAtPar(drive, event, driver, options?) {
  const { model, engine, grip } = event.par;
  const cars = { [model]: { ...STOCK_CAR, engine, grip } };
  const profile = { ...NEW_PROFILE, selectedCar: model, cars };
  return drive(profile, { kind: 'career', event: event.id }, driver, options).finish.result;
}
