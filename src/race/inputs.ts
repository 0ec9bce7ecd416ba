import type { DriverCommand } from '../../components/command';
import type { TuningChanges } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { safeAxis } from '../../systems/input/safe-axis';

/** Something that entered a race just before the tick of that number. */
export type RaceInput =
  | { kind: 'command'; tick: number; command: DriverCommand }
  | { kind: 'recover'; tick: number }
  | { kind: 'interrupt'; tick: number }
  | { kind: 'tuning'; tick: number; changes: TuningChanges };

/** Eight bits an axis, with rest and both ends exact. */
export const PEDAL_STEPS = 255;
export const STEER_STEPS = 127;

// Adding 0 turns -0 into 0, which a replay could not tell apart but the hash can.
const toStep = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;

export const quantise = (command: Partial<DriverCommand>): DriverCommand => ({
  throttle: toStep(safeAxis(command.throttle ?? 0, 0), PEDAL_STEPS),
  brake: toStep(safeAxis(command.brake ?? 0, 0), PEDAL_STEPS),
  steer: toStep(safeAxis(command.steer ?? 0, -1), STEER_STEPS),
  nitro: command.nitro ?? false,
  handbrake: command.handbrake ?? false,
});

export const sameCommand = (a: DriverCommand, b: DriverCommand): boolean =>
  a.throttle === b.throttle &&
  a.brake === b.brake &&
  a.steer === b.steer &&
  a.nitro === b.nitro &&
  a.handbrake === b.handbrake;

export function writeCommand({ command }: RaceWorld, car: number, from: DriverCommand): void {
  command.throttle[car] = from.throttle;
  command.brake[car] = from.brake;
  command.steer[car] = from.steer;
  command.nitro[car] = Number(from.nitro);
  command.handbrake[car] = Number(from.handbrake);
}

export const readCommand = ({ command }: RaceWorld, car: number): DriverCommand => ({
  throttle: command.throttle[car],
  brake: command.brake[car],
  steer: command.steer[car],
  nitro: command.nitro[car] === 1,
  handbrake: command.handbrake[car] === 1,
});
