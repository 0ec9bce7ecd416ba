import { clamp } from '../../../systems/model/scalar';
import { FIRST_AXIS_BUTTON, MOST_AXES } from '../../profile/settings/bindings';
import type { GamepadReading } from './gamepad-state';

export type RawGamepad = GamepadReading & Pick<Gamepad, 'mapping'>;
type Button = GamepadReading['buttons'][number];

const UP: Button = { value: 0, pressed: false };
/** An axis that is first seen beyond this rests at that end, as a trigger, pedal or lever does. */
const END = 0.9;
const AXIS_DEAD_ZONE = 0.14;

const at = (level: number): Button => ({ value: clamp(level, 0, 1), pressed: false });

/** How Linux lays out an Xbox pad or its like: stick, trigger, stick, trigger, and perhaps a D-pad. */
const LINUX_TRIGGERS = [2, 5];

export const hasLinuxLayout = ({ mapping, axes, buttons }: RawGamepad): boolean =>
  mapping !== 'standard' &&
  ((axes.length === 8 && buttons.length <= 16) ||
    (axes.length === 6 && (buttons.length === 11 || buttons.length === 15)));

/**
 * Reads one gamepad as if it had the standard mapping. Where the browser knows none, each way that an
 * axis can move is also a button, so that it can be bound.
 */
export class GamepadMapping {
  /** Where each axis rests: -1, 0 or 1. */
  private rests: number[] | null = null;
  /** Browsers give 0 for an axis until it first moves, which for a trigger would be half way. */
  private readonly moved = new Set<number>();

  read(pad: RawGamepad): GamepadReading {
    if (pad.mapping === 'standard') return pad;
    const linux = hasLinuxLayout(pad);
    const axes = pad.axes.slice(0, MOST_AXES);
    const rests = (this.rests ??= axes.map((value, axis) => {
      if (linux && LINUX_TRIGGERS.includes(axis)) return -1;
      return Math.abs(value) > END ? Math.sign(value) : 0;
    }));
    const travels = axes.map((value, axis) => {
      if (value !== 0) this.moved.add(axis);
      return this.moved.has(axis) ? (value - rests[axis]) / (rests[axis] ? 2 : 1) : 0;
    });
    const buttons = Array.from({ length: FIRST_AXIS_BUTTON }, (_, i) => pad.buttons[i] ?? UP);
    if (linux) this.rearrange(buttons, travels);
    else {
      const pushed = (travel: number): Button =>
        at((travel - AXIS_DEAD_ZONE) / (1 - AXIS_DEAD_ZONE));
      buttons.push(...travels.flatMap((travel) => [pushed(-travel), pushed(travel)]));
    }
    return { buttons, axes: [0, 1].map((axis) => (rests[axis] ? 0 : (axes[axis] ?? 0))) };
  }

  private rearrange(buttons: Button[], travels: number[]): void {
    const [view, menu, , leftStick, rightStick, left, right, up, down] = buttons.slice(6);
    const [x, y] = travels.slice(6);
    const dPad = x === undefined ? [up, down, left, right] : [-y, y, -x, x].map(at);
    const triggers = LINUX_TRIGGERS.map((axis) => at(travels[axis]));
    buttons.splice(6, 10, ...triggers, view, menu, leftStick, rightStick, ...dPad);
  }
}
