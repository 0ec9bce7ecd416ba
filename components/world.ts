import { addComponent, addEntity, createWorld, query, type World } from 'bitecs';
import { Chassis } from './chassis';
import { Checkpoint } from './checkpoint';
import type { Circuit } from './circuit';
import { START_LIGHTS, TICKS_PER_SECOND, type RaceClock } from './clock';
import { Command } from './command';
import type { Contact } from './contacts';
import { Controls } from './controls';
import { Damage } from './damage';
import type { RaceEvent } from './events';
import { HudModel } from './hud-model';
import { Nitro } from './nitro';
import { Rival } from './rival';
import type { Tuning } from './tuning';

interface RaceData {
  readonly chassis: Chassis;
  readonly damage: Damage;
  readonly checkpoint: Checkpoint;
  readonly command: Command;
  readonly controls: Controls;
  readonly nitro: Nitro;
  /** Only the cars that the AI drives have this component. */
  readonly rival: Rival;

  /** Entity ids in the order of the setup: the player first, then the named rival. */
  readonly cars: number[];
  /** The same ids, leader first. */
  readonly standings: number[];
  readonly circuit: Circuit;
  /** Replaced whole by a change, so derived data can tell by identity that it is stale. */
  tuning: Tuning;
  readonly clock: RaceClock;
  /** This tick's. */
  readonly contacts: Contact[];
  /** They collect until whoever presents the race empties the list. */
  readonly events: RaceEvent[];
  readonly hud: HudModel;
}

export type RaceWorld = World<RaceData>;

/** Every world counts ids from 1, so each gets stores of its own. */
export function createRaceWorld(circuit: Circuit, tuning: Tuning, carCount: number): RaceWorld {
  const world = createWorld<RaceData>({
    chassis: new Chassis(),
    damage: new Damage(),
    checkpoint: new Checkpoint(),
    command: new Command(),
    controls: new Controls(),
    nitro: new Nitro(),
    rival: new Rival(),
    cars: [],
    standings: [],
    circuit,
    tuning,
    clock: { tick: -START_LIGHTS * TICKS_PER_SECOND, interruption: null },
    contacts: [],
    events: [],
    hud: new HudModel(),
  });
  const { chassis, damage, checkpoint, command, controls, nitro } = world;
  for (let i = 0; i < carCount; i++) {
    const car = addEntity(world);
    for (const component of [chassis, damage, checkpoint, command, controls, nitro]) {
      addComponent(world, car, component);
    }
  }
  // A query's result is a live array, and the order of the cars decides the bits of a race.
  world.cars.push(...query(world, [chassis]));
  world.standings.push(...world.cars);
  world.hud.car = world.cars[0];
  return world;
}
