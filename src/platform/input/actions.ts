import { NEUTRAL, type DriverCommand } from '../../../components/command';
import type { Action } from '../../profile/settings/bindings';

export type Device = 'keyboard' | 'touch' | 'gamepad';
export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

const HELD_ACTIONS = [
  'throttle',
  'brake',
  'left',
  'right',
  'nitro',
  'handbrake',
  'rewind',
] as const;
/** These last for as long as they are held. */
type HeldAction = (typeof HELD_ACTIONS)[number];
/** These happen once, on a press. */
export type GameAction = Exclude<Action, HeldAction>;

/** What the player asks for with a device, apart from driving. */
export type DeviceIntent =
  | { kind: GameAction }
  | { kind: 'menu-move'; move: MenuMove }
  /** Any other button of a gamepad, pressed while a page is open. */
  | { kind: 'menu-button'; button: number }
  /** Lost focus, a hidden page or an unplugged gamepad. Everything held has been released. */
  | { kind: 'interrupt' };

export const isGameAction = (action: Action): action is GameAction =>
  !HELD_ACTIONS.some((held) => held === action);

/** `level` says how far each action is pressed, from 0 to 1. */
export const commandFrom = (level: (action: HeldAction) => number): DriverCommand => ({
  throttle: level('throttle'),
  brake: level('brake'),
  steer: level('right') - level('left'),
  nitro: level('nitro') > 0.5,
  handbrake: level('handbrake') > 0.5,
});

/** Each control from the first command that uses it, so a hand on one device fights no other. */
export function firstOf(...commands: DriverCommand[]): DriverCommand {
  const first = { ...NEUTRAL };
  for (const { throttle, brake, steer, nitro, handbrake } of commands) {
    first.throttle ||= throttle;
    first.brake ||= brake;
    first.steer ||= steer;
    first.nitro ||= nitro;
    first.handbrake ||= handbrake;
  }
  return first;
}

export const withAutomaticThrottle = (command: DriverCommand): DriverCommand =>
  command.brake > 0 ? command : { ...command, throttle: 1 };
