// Commands are most of a race's inputs. An axis changes little between two, so each is a column.

import type { RaceInput } from '../../../../components/inputs';
import { differences, runningTotals } from '../../../formats/columns';
import { PEDAL_STEPS, quantise, STEER_STEPS } from '../../commands';

export type CommandInput = Extract<RaceInput, { kind: 'command' }>;

/** Something that belongs to the tick so far into a reel. */
export type Timed<What> = readonly [offset: number, what: What];

const COLUMNS: readonly ((timed: Timed<CommandInput>) => number)[] = [
  ([offset]) => offset,
  ([, { car }]) => car,
  ([, { command }]) => Math.round(command.throttle * PEDAL_STEPS),
  ([, { command }]) => Math.round(command.brake * PEDAL_STEPS),
  ([, { command }]) => Math.round(command.steer * STEER_STEPS),
  ([, { command }]) => Number(command.nitro) + 2 * Number(command.handbrake),
];
export const COMMAND_COLUMNS = COLUMNS.length;

export function writeCommands(commands: readonly Timed<CommandInput>[]): number[][] {
  const byCar = commands.toSorted(([, a], [, b]) => a.car - b.car);
  return COLUMNS.map((valueOf) => differences(byCar.map(valueOf)));
}

export function readCommands(columns: number[][]): Timed<CommandInput>[] {
  const [offsets, cars, throttle, brake, steer, buttons] = columns.map(runningTotals);
  return offsets.map((offset, i) => {
    const command = quantise({
      throttle: throttle[i] / PEDAL_STEPS,
      brake: brake[i] / PEDAL_STEPS,
      steer: steer[i] / STEER_STEPS,
      nitro: (buttons[i] & 1) !== 0,
      handbrake: (buttons[i] & 2) !== 0,
    });
    return [offset, { kind: 'command', car: cars[i], command }];
  });
}
