import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { STORE_SIZE } from '../../components/store';
import type { Tuning, TuningChanges } from '../../components/tuning';
import {
  COMPONENT_NAMES,
  COMPONENTS,
  type ComponentName,
  type RaceWorld,
} from '../../components/world';
import { fingerprint } from '../../systems/model/fingerprint';

type Numbers = Float64Array | Uint8Array;
type Lists = (readonly number[])[];

/** A world between two ticks. It is plain data, and nothing ever changes it. */
export interface SavedWorld {
  readonly tick: number;
  /** A plain array, which costs far less to make than a typed one. */
  readonly numbers: readonly number[];
  readonly lists: readonly Lists[];
  /** For each optional component, the cars that have it, as bits. */
  readonly members: readonly number[];
  readonly tuning: Tuning;
  readonly tuningChanges: TuningChanges;
}

const isNumbers = (field: Numbers | Lists): field is Numbers => !Array.isArray(field);
const OPTIONAL = COMPONENT_NAMES.filter((name) => COMPONENTS[name].optional);
const DECIDING = COMPONENT_NAMES.filter((name) => !COMPONENTS[name].shown);

function fieldsOf(
  world: RaceWorld,
  names: readonly ComponentName[],
): { numbers: Numbers[]; lists: Lists[] } {
  const fields = names.flatMap((name) => Object.values(world[name]) as (Numbers | Lists)[]);
  return { numbers: fields.filter(isNumbers), lists: fields.filter((it) => Array.isArray(it)) };
}

/** Saves, restores and hashes every field of every component, so a new one is covered unasked. */
export class WorldState {
  /** The parts of the fields that this race's cars use. Each kind has a loop of its own, for speed. */
  private readonly numbers: Float64Array[];
  private readonly flags: Uint8Array[];
  private readonly lists: Lists[];
  private readonly gathered: number[];

  constructor(private readonly world: RaceWorld) {
    const { numbers, lists } = fieldsOf(world, COMPONENT_NAMES);
    const used = numbers.map((field) =>
      field.length === STORE_SIZE ? field.subarray(1, world.cars.length + 1) : field,
    );
    this.numbers = used.filter((field) => field instanceof Float64Array);
    this.flags = used.filter((field) => field instanceof Uint8Array);
    this.lists = lists;
    this.gathered = used.flatMap((field) => [...field]);
  }

  save(): SavedWorld {
    const { clock, tuning, tuningChanges } = this.world;
    const numbers = this.gathered;
    let at = 0;
    for (const field of this.numbers) for (let i = 0; i < field.length;) numbers[at++] = field[i++];
    for (const field of this.flags) for (let i = 0; i < field.length;) numbers[at++] = field[i++];
    const lists = this.lists.map((field) => field.slice());
    return {
      tick: clock.tick,
      numbers: numbers.slice(),
      lists,
      members: this.members(),
      tuning,
      tuningChanges,
    };
  }

  /** `saved` may come from another world with the same circuit and cars. */
  restore(saved: SavedWorld): void {
    const { world } = this;
    let at = 0;
    const { numbers } = saved;
    for (const field of this.numbers) for (let i = 0; i < field.length;) field[i++] = numbers[at++];
    for (const field of this.flags) for (let i = 0; i < field.length;) field[i++] = numbers[at++];
    this.lists.forEach((field, i) => {
      for (const car of world.cars) field[car] = saved.lists[i][car];
    });
    this.members().forEach((bits, i) => {
      for (const car of world.cars) {
        const wanted = (saved.members[i] >> car) & 1;
        if (wanted === ((bits >> car) & 1)) continue;
        (wanted ? addComponent : removeComponent)(world, car, world[OPTIONAL[i]]);
      }
    });
    for (const car of world.cars) world.standings[world.checkpoint.place[car] - 1] = car;
    world.clock.tick = saved.tick;
    world.tuning = saved.tuning;
    world.tuningChanges = saved.tuningChanges;
  }

  hash(): string {
    const { numbers, lists } = fieldsOf(this.world, DECIDING);
    return fingerprint([[this.world.clock.tick], this.members(), ...numbers, ...lists.flat()]);
  }

  private members(): number[] {
    const { world } = this;
    return OPTIONAL.map((name) =>
      world.cars.reduce(
        (bits, car) => (hasComponent(world, car, world[name]) ? bits | (1 << car) : bits),
        0,
      ),
    );
  }
}
