import { ai } from './ai';
import { assists } from './assists';
import { nitro, slipstream } from './boosts';
import { camera } from './camera';
import { cars, upgrades } from './cars';
import { contact, handling } from './handling';
import { lanes } from './lanes';
import { damage, race } from './rules';
import { slide } from './slide';
import { surfaces } from './surfaces';
import { traffic } from './traffic';
import type { Tunable } from './tunable';
import { weather } from './weather';

/** Every tunable number, by group. An entry's full name is `group.entry`. */
export const TUNING_TABLE = {
  handling,
  slide,
  ...cars,
  upgrades,
  contact,
  ...surfaces,
  weather,
  nitro,
  slipstream,
  damage,
  race,
  assists,
  ai,
  traffic,
  lanes,
  camera,
} satisfies Record<string, Record<string, Tunable>>;

type Table = typeof TUNING_TABLE;

export type TuningGroup = keyof Table;
export type Tuning = { readonly [G in TuningGroup]: { readonly [E in keyof Table[G]]: number } };
export type TuningName = { [G in TuningGroup]: `${G}.${keyof Table[G] & string}` }[TuningGroup];

/** The values that differ from the defaults, by full name. */
export type TuningChanges = Readonly<Partial<Record<TuningName, number>>>;

export interface TuningEntry extends Tunable {
  readonly name: TuningName;
  readonly group: TuningGroup;
  readonly key: string;
  /** False where it changes only what is shown, so that a race tuned by it still counts. */
  readonly simulated: boolean;
}

export const TUNING_ENTRIES: readonly TuningEntry[] = Object.entries(TUNING_TABLE).flatMap(
  ([group, entries]) =>
    Object.entries<Tunable>(entries).map(([key, entry]) => ({
      ...entry,
      name: `${group}.${key}` as TuningName,
      group: group as TuningGroup,
      key,
      simulated: group !== 'camera',
    })),
);

export const changesSimulation = (changes: TuningChanges): boolean =>
  TUNING_ENTRIES.some(
    ({ name, value, simulated }) => simulated && (changes[name] ?? value) !== value,
  );

/** A race's own copy of the defaults, with `changes` laid over them. */
export function createTuning(changes: TuningChanges = {}): Tuning {
  const groups = Object.keys(TUNING_TABLE).map((group) => {
    const entries = TUNING_ENTRIES.filter((entry) => entry.group === group);
    const values = entries.map(({ key, name, value }) => [key, changes[name] ?? value]);
    return [group, Object.fromEntries(values)];
  });
  return Object.fromEntries(groups) as Tuning;
}
