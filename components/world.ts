import { addComponent, addEntity, createWorld, query, type World } from 'bitecs';
import { Assists } from './assists';
import type { CarIdentity } from './cars';
import { Chassis } from './chassis';
import { Checkpoint } from './checkpoint';
import type { Circuit } from './circuit';
import { FIRST_TICK } from './clock';
import { Command } from './command';
import { Conditions } from './conditions';
import type { Contact } from './contacts';
import { Controls } from './controls';
import { Damage } from './damage';
import { Elimination } from './elimination';
import type { RaceEvent } from './events';
import { Hud } from './hud';
import { Human } from './human';
import { Nitro } from './nitro';
import { Passes } from './passes';
import { Rival } from './rival';
import { Spec } from './spec';
import { Splits } from './splits';
import { createTuning, type Tuning, type TuningChanges } from './tuning';

/**
 * All that a race remembers of its cars. Saving, restoring, the hash and the debug panel follow from
 * this list. Only some cars have an `optional` component. One that is `shown` changes only what is
 * shown, so the hash leaves it out.
 */
export const COMPONENTS = {
  chassis: { Store: Chassis, optional: false, shown: false },
  spec: { Store: Spec, optional: false, shown: false },
  conditions: { Store: Conditions, optional: false, shown: false },
  damage: { Store: Damage, optional: false, shown: false },
  checkpoint: { Store: Checkpoint, optional: false, shown: false },
  command: { Store: Command, optional: false, shown: false },
  controls: { Store: Controls, optional: false, shown: false },
  assists: { Store: Assists, optional: false, shown: false },
  nitro: { Store: Nitro, optional: false, shown: false },
  rival: { Store: Rival, optional: true, shown: false },
  human: { Store: Human, optional: true, shown: false },
  passes: { Store: Passes, optional: false, shown: false },
  elimination: { Store: Elimination, optional: false, shown: false },
  splits: { Store: Splits, optional: false, shown: true },
  hud: { Store: Hud, optional: false, shown: true },
} as const;

export type ComponentName = keyof typeof COMPONENTS;
export const COMPONENT_NAMES = Object.keys(COMPONENTS) as readonly ComponentName[];

export type Components = {
  readonly [Name in ComponentName]: InstanceType<(typeof COMPONENTS)[Name]['Store']>;
};

interface RaceData extends Components {
  /** Entity ids in the order of the setup, so from 1. */
  readonly cars: number[];
  /** The same ids, leader first. It follows from each car's place. */
  readonly standings: number[];
  /** By entity id. */
  readonly entrants: CarIdentity[];
  readonly circuit: Circuit;
  /** Replaced whole by a change, so derived data can tell by identity that it is stale. */
  tuning: Tuning;
  tuningChanges: TuningChanges;
  /** Ticks since GO, so negative while the start lights show. */
  readonly clock: { tick: number };
  /** These two are this tick's. */
  readonly contacts: Contact[];
  events: RaceEvent[];
}

export type RaceWorld = World<RaceData>;

/** Every world counts ids from 1, so each gets stores of its own. */
export function createRaceWorld(
  circuit: Circuit,
  entrants: readonly CarIdentity[],
  tuningChanges: TuningChanges = {},
): RaceWorld {
  const stores = COMPONENT_NAMES.map((name) => [name, new COMPONENTS[name].Store()]);
  const rest = {
    cars: [],
    standings: [],
    entrants: [],
    circuit,
    tuning: createTuning(tuningChanges),
    tuningChanges,
    clock: { tick: FIRST_TICK },
    contacts: [],
    events: [],
  };
  // Spread into a literal, each world would get a shape of its own, and every system be recompiled.
  const world = createWorld<RaceData>(
    Object.assign(rest, Object.fromEntries(stores) as Components),
  );
  for (const entrant of entrants) {
    const car = addEntity(world);
    world.entrants[car] = entrant;
    for (const name of COMPONENT_NAMES) {
      if (!COMPONENTS[name].optional) addComponent(world, car, world[name]);
    }
  }
  // A query's result is a live array, and the order of the cars decides the bits of a race.
  world.cars.push(...query(world, [world.chassis]));
  world.standings.push(...world.cars);
  return world;
}
