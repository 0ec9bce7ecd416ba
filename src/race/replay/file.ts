import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { BadInput } from '../../formats/bad-input';
import type { CompiledCircuit } from '../../circuit/compile';
import { parseWith } from '../../formats/schema';
import { PEDAL_STEPS, quantise, STEER_STEPS, type RaceInput } from '../inputs';
import { referTo, type CircuitReference } from '../../circuit/reference';
import { Head, REPLAY, Tick } from './head';
import { differences, joinBytes, pack, runningTotals, unpack } from '../../formats/parcel';
import { checkVersion } from '../../formats/version';
import type { Replay } from './recorder';

export const REPLAY_EXTENSION = '.replay';
const FORMAT = 'late-apex-replay';
const VERSION = 1;
const MOST_BYTES = 8_000_000;
const MOST_UNPACKED_BYTES = 20_000_000;

type CommandInput = Extract<RaceInput, { kind: 'command' }>;

/** A replay that has been read, and lacks only its compiled circuit. */
interface ReplayFile {
  circuit: CircuitReference;
  on(circuit: CompiledCircuit): Replay;
}

/** An axis changes little from one tick to the next, so each is a column of differences. */
const COLUMNS: readonly ((input: CommandInput) => number)[] = [
  ({ tick }) => tick,
  ({ command }) => Math.round(command.throttle * PEDAL_STEPS),
  ({ command }) => Math.round(command.brake * PEDAL_STEPS),
  ({ command }) => Math.round(command.steer * STEER_STEPS),
  ({ command }) => Number(command.nitro) + 2 * Number(command.handbrake),
];

function readCommands(columns: number[][]): CommandInput[] {
  const [ticks, throttle, brake, steer, buttons] = columns.map(runningTotals);
  const even = columns.length === COLUMNS.length && columns.every((c) => c.length === ticks.length);
  if (!even || !ticks.every((tick) => v.is(Tick, tick))) {
    throw new BadInput(`${REPLAY} is damaged: its commands make no sense.`);
  }
  return ticks.map((tick, i) => ({
    kind: 'command',
    tick,
    command: quantise({
      throttle: throttle[i] / PEDAL_STEPS,
      brake: brake[i] / PEDAL_STEPS,
      steer: steer[i] / STEER_STEPS,
      nitro: (buttons[i] & 1) !== 0,
      handbrake: (buttons[i] & 2) !== 0,
    }),
  }));
}

export function writeReplay({ setup, inputs, waymarks, end }: Replay): Uint8Array<ArrayBuffer> {
  const { circuit, ...rest } = setup;
  const commands = inputs.filter((input) => input.kind === 'command');
  const others = inputs.filter((input) => input.kind !== 'command');
  return joinBytes([
    strToU8(`${FORMAT} ${VERSION}\n`),
    pack({
      head: { circuit: referTo(circuit), setup: rest, inputs: others, waymarks, end },
      columns: COLUMNS.map((valueOf) => differences(commands.map(valueOf))),
    }),
  ]);
}

const opening = (bytes: Uint8Array): string => strFromU8(bytes.subarray(0, 40), true);

/** True also for one that is cut off within its first line, or that a text editor has marked. */
export const looksLikeReplay = (bytes: Uint8Array): boolean =>
  bytes.length > 0 &&
  (FORMAT.startsWith(opening(bytes)) ||
    new RegExp(`^[^{]{0,3}${FORMAT}`).test(opening(bytes).replaceAll('\0', '')));

/** Takes a size alone, so that a huge file is refused without being read. */
export function checkReplaySize(byteCount: number): void {
  if (byteCount > MOST_BYTES) {
    throw new BadInput(`${REPLAY} is too large: one is at most ${MOST_BYTES / 1e6} MB.`);
  }
}

export function readReplay(bytes: Uint8Array): ReplayFile {
  checkReplaySize(bytes.length);
  if (bytes.length === 0) throw new BadInput(`${REPLAY} is empty.`);
  if (!looksLikeReplay(bytes)) {
    throw new BadInput(`This is not a replay: it does not begin with "${FORMAT}".`);
  }
  const firstLine = new RegExp(`^${FORMAT} (\\d+)\\n`).exec(opening(bytes));
  if (!firstLine) {
    throw new BadInput(`${REPLAY} is cut off or damaged: it must not be edited or saved as text.`);
  }
  checkVersion(REPLAY, Number(firstLine[1]), VERSION);
  const parcel = unpack(REPLAY, bytes.subarray(firstLine[0].length), MOST_UNPACKED_BYTES);
  const head = parseWith(REPLAY, Head, parcel.head);
  const inputs = [...head.inputs, ...readCommands(parcel.columns)].sort((a, b) => a.tick - b.tick);
  return {
    circuit: head.circuit,
    on: (circuit) => ({
      setup: { ...head.setup, circuit },
      inputs,
      waymarks: head.waymarks,
      end: head.end,
    }),
  };
}
