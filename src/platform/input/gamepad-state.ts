import type { DriverCommand } from '../../../components/command';
import { ramp } from '../../../systems/model/scalar';
import { FIRST_AXIS_BUTTON, slotOf, type BindingTable } from '../../profile/settings/bindings';
import { commandFrom, type MenuMove } from './actions';

/** As much of a gamepad as the rules need. */
export interface GamepadReading {
  buttons: readonly { value: number; pressed: boolean }[];
  axes: readonly number[];
}

const STICK_DEAD_ZONE = 0.14;
/** Worn sticks fall short of their stops. */
const STICK_FULL = 0.96;
const STICK_WAYS = [FIRST_AXIS_BUTTON, FIRST_AXIS_BUTTON + 1];
const TRIGGER_DEAD_ZONE = 0.05;
/** Past this, a trigger counts as pressed and a stick as pushed. */
const PRESSED = 0.5;

export const [ACCEPT_BUTTON, BACK_BUTTON] = [0, 1];
/** In the standard mapping. Menus are never rebound, so they can always be worked. */
export const MENU_BUTTONS: Readonly<Partial<Record<number, MenuMove>>> = {
  [ACCEPT_BUTTON]: 'accept',
  [BACK_BUTTON]: 'back',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const FIRST_REPEAT_SECONDS = 0.4;
const REPEAT_SECONDS = 0.12;

/** Gentle about the centre, for small corrections at speed. */
export function stickSteer(axis: number): number {
  const travel = ramp(Math.abs(axis), STICK_DEAD_ZONE, STICK_FULL);
  return travel > 0 ? Math.sign(axis) * travel * (0.5 + 0.5 * travel) : 0;
}

/** Some digital buttons report only `pressed`. */
const buttonLevel = ({ value, pressed }: GamepadReading['buttons'][number]): number =>
  value > 0 ? ramp(value, TRIGGER_DEAD_ZONE, 1) : Number(pressed);

/** Turns successive readings of a gamepad into presses, a command and menu moves. */
export class GamepadState {
  private levels: number[] = [];
  private axes: readonly number[] = [];
  /** Buttons that count as up until they have been let go. */
  private readonly ignored = new Set<number>();
  private direction: MenuMove | null = null;
  private repeatAt = 0;

  /** Returns the buttons that went down since the last reading. */
  read({ buttons, axes }: GamepadReading): number[] {
    const before = this.levels;
    this.levels = buttons.map(buttonLevel);
    // A copy, because some browsers change a gamepad's arrays in place.
    this.axes = axes.slice(0, 2);
    const presses: number[] = [];
    this.levels.forEach((level, button) => {
      if (level === 0) this.ignored.delete(button);
      if (level > PRESSED && !(before[button] > PRESSED)) presses.push(button);
    });
    return presses;
  }

  releaseAll(): void {
    this.levels.forEach((level, button) => level > 0 && this.ignored.add(button));
    this.holdDirection();
  }

  /** A direction that is already held when a menu opens moves nothing in it. */
  holdDirection(): void {
    this.direction = this.heldDirection();
    this.repeatAt = Infinity;
  }

  ignore(button: number): void {
    this.ignored.add(button);
  }

  get stickPushed(): boolean {
    return Math.abs(this.axes[0]) > PRESSED || Math.abs(this.axes[1]) > PRESSED;
  }

  /** How far the furthest of some buttons is pressed, from 0 to 1. */
  level(buttons: readonly (number | null)[]): number {
    const levelOf = (button: number | null): number =>
      button === null || this.ignored.has(button) ? 0 : (this.levels[button] ?? 0);
    return Math.max(...buttons.map(levelOf));
  }

  command(buttons: BindingTable<number>): DriverCommand {
    const command = commandFrom((action) => this.level(buttons[action]));
    // A pedal may be the first axis, and then it does not steer.
    const bound = (button: number): boolean => slotOf(buttons, button) !== null;
    const isTaken = this.levels.length > FIRST_AXIS_BUTTON && STICK_WAYS.some(bound);
    if (!isTaken) command.steer ||= stickSteer(this.axes[0]);
    return command;
  }

  /** The direction to move in a menu now: once on a push, then repeating while it is held. */
  menuDirection(nowSeconds: number): MenuMove | null {
    const direction = this.heldDirection();
    const fresh = direction !== this.direction;
    this.direction = direction;
    if (!fresh && nowSeconds < this.repeatAt) return null;
    this.repeatAt = nowSeconds + (fresh ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS);
    return direction;
  }

  private heldDirection(): MenuMove | null {
    const button = [12, 13, 14, 15].find((index) => this.levels[index] > PRESSED);
    if (button !== undefined) return MENU_BUTTONS[button] ?? null;
    if (!this.stickPushed) return null;
    const [x, y] = this.axes;
    if (Math.abs(y) > Math.abs(x)) return y < 0 ? 'up' : 'down';
    return x < 0 ? 'left' : 'right';
  }
}
