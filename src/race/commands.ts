import type { DriverCommand } from '../../components/command';
import type { RaceWorld } from '../../components/world';
import { safeAxis } from '../../systems/input/safe-axis';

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

export const readCommand = ({ command }: RaceWorld, car: number): DriverCommand => ({
  throttle: command.throttle[car],
  brake: command.brake[car],
  steer: command.steer[car],
  nitro: command.nitro[car] === 1,
  handbrake: command.handbrake[car] === 1,
});
