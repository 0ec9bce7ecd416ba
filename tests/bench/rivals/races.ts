import type { CarId } from '../../../components/cars';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { Contact } from '../../../components/contacts';
import type { Difficulty } from '../../../components/rival';
import type { CompiledCircuit } from '../../../src/circuit/compile';
import { drawRivals, PLAYER_PAINT, stockEntrant } from '../../../src/race/field';
import { DrivenRace } from '../../support/driven-race';
import type { Driver, Entrant, RaceSetup } from '../../../src/race/setup';

export const driven = (driver: Driver): Entrant =>
  stockEntrant('You', 'starter', PLAYER_PAINT, driver);

/** A race of rivals alone, on the grid in their order. */
export function rivalsRace(
  circuit: CompiledCircuit,
  options: { cars?: number; laps?: number; seed?: number; level?: Difficulty; models?: CarId[] },
): RaceSetup {
  const { cars = 8, laps = 3, seed = 1, level = 'normal', models } = options;
  const field = drawRivals(seed, Math.min(cars, circuit.grid.length), level, models);
  const grid = field.map((entrant, i) => ({ ...entrant, gridSlot: i + 1 }));
  return { circuit, kind: 'race', laps, seed, cars: grid };
}

export interface Hooks {
  /** Called before each tick. */
  each?: (race: DrivenRace) => void;
  touch?: (contact: Contact, race: DrivenRace) => void;
  until?: (race: DrivenRace) => boolean;
  seconds?: number;
}

export function play(
  setup: RaceSetup,
  { each, touch, until, seconds = 1800 }: Hooks = {},
): DrivenRace {
  const race = new DrivenRace(setup);
  const { world } = race;
  while (!race.over && world.clock.tick < seconds * TICKS_PER_SECOND && !until?.(race)) {
    each?.(race);
    race.tick();
    if (touch) for (const contact of world.contacts) touch(contact, race);
  }
  return race;
}

/** The first car's; infinite if it never completed one. */
export const bestLap = ({ world }: DrivenRace): number =>
  Math.min(...world.checkpoint.lapSeconds[world.cars[0]]);
