// All that one seat asks for on one tick, in 32 bits: three axes of eight, and then the flags.

import type { DriverCommand } from '../../../components/command';
import { PEDAL_STEPS, quantise, STEER_STEPS } from '../../race/commands';

const NITRO = 1 << 24;
const HANDBRAKE = 1 << 25;
/** It counts for the one tick. */
export const RECOVER = 1 << 26;
/** Nobody is at the controls, so the AI drives. */
export const AWAY = 1 << 27;

/** What is left of a word on the ticks after its own. */
export const held = (word: number): number => word & ~RECOVER;

/** About an eighth of a pedal's travel, or of the wheel's. */
const ABRUPT_STEPS = 32;

/** Whether a guess of one word, where the other is true, would soon show. */
export const differsMuch = (a: number, b: number): boolean =>
  a >>> 24 !== b >>> 24 ||
  Math.abs((a & 0xff) - (b & 0xff)) >= ABRUPT_STEPS ||
  Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff)) >= ABRUPT_STEPS ||
  Math.abs(((a << 8) >> 24) - ((b << 8) >> 24)) >= ABRUPT_STEPS;

export function wordOf(raw: DriverCommand): number {
  const { throttle, brake, steer, nitro, handbrake } = quantise(raw);
  return (
    Math.round(throttle * PEDAL_STEPS) |
    (Math.round(brake * PEDAL_STEPS) << 8) |
    ((Math.round(steer * STEER_STEPS) & 0xff) << 16) |
    (nitro ? NITRO : 0) |
    (handbrake ? HANDBRAKE : 0)
  );
}

/** Any 32 bits make a command that a person could have given. */
export const commandOf = (word: number): DriverCommand => ({
  throttle: (word & 0xff) / PEDAL_STEPS,
  brake: ((word >> 8) & 0xff) / PEDAL_STEPS,
  steer: Math.max(-STEER_STEPS, (word << 8) >> 24) / STEER_STEPS,
  nitro: (word & NITRO) !== 0,
  handbrake: (word & HANDBRAKE) !== 0,
});
