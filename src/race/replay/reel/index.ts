// A recording is a row of reels, each complete in itself, so that a seek reads only one.

import type { RaceEvent } from '../../../../components/events';
import type { RaceInput } from '../../../../components/inputs';
import { columnBytes, joinColumns } from '../../../formats/columns';
import { SHOWN, type Keeping } from '../../view/race-view';
import {
  COMMAND_COLUMNS,
  readCommands,
  writeCommands,
  type CommandInput,
  type Timed,
} from './commands';
import { CONTACT_COLUMNS, readContacts, writeContacts, type KeptContact } from './contacts';
import { CODECS, type Curve } from './curves';

/** A reel holds both of its ends, so its last tick is the next one's first. */
export const REEL_TICKS = 1024;

/** A field that is kept for every car. */
export type Channel = readonly [name: string, ...keeping: Keeping];

export const CHANNELS: readonly Channel[] = Object.entries(SHOWN).flatMap(([component, fields]) =>
  Object.entries<Keeping>(fields).map(([field, keeping]): Channel => [
    `${component}.${field}`,
    ...keeping,
  ]),
);

/** A channel's numbers in a race or in a world, by car. Undefined where it has no such field. */
export function storeOf(race: object, name: string): number[] | undefined {
  const [component, field] = name.split('.');
  return (race as Record<string, Record<string, number[] | undefined> | undefined>)[component]?.[
    field
  ];
}

/** An input enters as the tick at its offset begins. An event is seen once its offset is reached. */
export interface Happenings {
  events: Timed<RaceEvent>[];
  contacts: KeptContact[];
  inputs: Timed<RaceInput>[];
}

/** What is rare enough for JSON. */
export type ReelHead = Pick<Happenings, 'events' | 'inputs'>;

export interface Reel extends Happenings {
  /** `channel` and `index` are positions in the recording's channels and cars. */
  curve(channel: number, index: number): Curve;
  /** The only offsets at which that curve changes, where they are known. */
  moments?(channel: number, index: number): readonly number[] | undefined;
}

export interface WrittenReel {
  head: ReelHead;
  columns: Uint8Array;
}

/** What all the reels of a recording share. */
export interface ReelLayout {
  channels: readonly Channel[];
  carCount: number;
}

/** A path is checked on every tick, and so takes longest. */
const PATHS_PER_STEP = 3;

const isCommand = (timed: Timed<RaceInput>): timed is Timed<CommandInput> =>
  timed[1].kind === 'command';

/** Writes a reel in steps, so that no frame need pay for all of it. Changes cost next to nothing. */
export function* writeReel(
  reel: Reel,
  { channels, carCount }: ReelLayout,
  ticks: number,
): Generator<undefined, WrittenReel> {
  const happened = [
    ...writeContacts(reel.contacts),
    ...writeCommands(reel.inputs.filter(isCommand)),
  ];
  const parts = [columnBytes(happened)];
  let count = happened.length;
  for (const [channel, [, shape, steps]] of channels.entries()) {
    if (shape !== 'exact') yield;
    const columns: number[][] = [];
    for (let index = 0; index < carCount; index++) {
      if (shape === 'path' && index > 0 && index % PATHS_PER_STEP === 0) yield;
      const curve = reel.curve(channel, index);
      const moments = reel.moments?.(channel, index);
      columns.push(...CODECS[shape].write((offset) => curve(offset) * steps, ticks, moments));
    }
    parts.push(columnBytes(columns));
    count += columns.length;
  }
  const head = {
    events: [...reel.events],
    inputs: reel.inputs.filter((timed) => !isCommand(timed)),
  };
  return { head, columns: joinColumns(count, parts) };
}

/** Null where the columns are not those of the layout. */
export function readReel(
  head: ReelHead,
  columns: number[][],
  { channels, carCount }: ReelLayout,
  ticks: number,
): Reel | null {
  let count = CONTACT_COLUMNS + COMMAND_COLUMNS;
  const starts = channels.map(
    ([, shape]) => (count += carCount * CODECS[shape].width) - carCount * CODECS[shape].width,
  );
  if (columns.length !== count) return null;
  const commands = readCommands(columns.slice(CONTACT_COLUMNS, CONTACT_COLUMNS + COMMAND_COLUMNS));
  return {
    events: head.events,
    contacts: readContacts(columns.slice(0, CONTACT_COLUMNS)),
    inputs: [...head.inputs, ...commands].sort(([a], [b]) => a - b),
    curve(channel, index) {
      const [, shape, steps] = channels[channel];
      const { width, read } = CODECS[shape];
      const first = starts[channel] + index * width;
      const curve = read(columns.slice(first, first + width), ticks);
      return (offset) => curve(offset) / steps;
    },
  };
}
