// The season and the daily race, driven through the game's real races.

import { TICKS_PER_SECOND } from '../../components/clock';
import { compileById } from '../../src/circuit/by-id';
import { setupFor } from '../../src/profile/enter';
import { conditionsOf } from '../../src/profile/entry';
import { finishOf } from '../../src/profile/finish/from-race';
import { carOf, nextUpgrade, quote, UPGRADE_KINDS } from '../../src/profile/garage/garage';
import { applyChange } from '../../src/profile/save/change';
import { tierOf } from '../../src/profile/season/calendar';
import { hasQualifying } from '../../src/profile/season/event';
import { asMetBy, rivalLap } from '../../src/profile/season/progress';
import { stockEntrant } from '../../src/race/field';
import { Race } from '../../src/race/race';
import { createNewcomer } from '../support/newcomer';

const GIVE_UP_TICKS = 1200 * TICKS_PER_SECOND;
/** Late brakers who seldom err, as the named rivals are. Each attempt has its own. */
export const CHARACTERS = [285, 1346, 1223, 2379, 976];
const ACE = { kind: 'ai', difficulty: 'ace', character: CHARACTERS[0] };

const remembered = (make) => {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
};

export const circuitOf = remembered(compileById);

const rivalLapsOf = remembered((event) =>
  hasQualifying(event)
    ? event.rivals.map((rival) => rivalLap(event, circuitOf(event.circuit), rival))
    : [],
);

export const entryOf = (event, session) => ({
  kind: 'season',
  session,
  event,
  rivalLaps: rivalLapsOf(event),
});

/** Races until the player's place is decided. A driver is 'newcomer' or a difficulty, and `seed` counts attempts. */
export function drive(profile, entry, driver, seed = 1) {
  const setup = setupFor(profile, entry, circuitOf(conditionsOf(entry).circuit), seed);
  if (driver !== 'newcomer') {
    setup.cars[0].driver = { kind: 'ai', difficulty: driver, character: CHARACTERS[seed - 1] };
  }
  const race = new Race(setup);
  const [player] = race.world.cars;
  const press = driver === 'newcomer' ? createNewcomer(race) : null;
  while (!race.world.checkpoint.finished[player]) {
    if (race.now > GIVE_UP_TICKS) throw new Error(`${driver} did not finish ${setup.circuit.id}`);
    race.tick(press?.());
  }
  return { race, finish: finishOf(race, player, entry) };
}

/** Buys what is missing of the car that an event is set for. Throws if the credits are not there. */
export function equip(profile, event) {
  if (event.format === 'one-make') return profile;
  const { car } = event;
  const buy = (purchase) => {
    if (quote(profile, purchase).refusal) {
      throw new Error(`${event.id}: ${profile.credits} credits buy no ${JSON.stringify(purchase)}`);
    }
    profile = applyChange(profile, { kind: 'buy', purchase });
  };
  if (!profile.cars[car]) buy({ item: 'car', car });
  for (const kind of UPGRADE_KINDS) {
    while (carOf(profile, car)[kind] < tierOf(event).parLevel) buy(nextUpgrade(profile, car, kind));
  }
  return applyChange(profile, { kind: 'select-car', car });
}

/** One qualifying lap, if there is qualifying, and one race. */
export function attempt(profile, event, driver, seed = 1) {
  const met = asMetBy(profile, event);
  for (const session of hasQualifying(event) ? ['qualifying', 'race'] : ['race']) {
    const { finish } = drive(profile, entryOf(met, session), driver, seed);
    profile = applyChange(profile, { kind: 'finish', finish });
  }
  return profile;
}

/** An ace's flying lap in an event's conditions. */
export const aceLap = (event, model, upgrades = {}) =>
  rivalLap(event, circuitOf(event.circuit), stockEntrant('Ace', model, '#ffffff', ACE, upgrades));
