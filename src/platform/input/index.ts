import { NEUTRAL, type DriverCommand } from '../../../components/command';
import { clamp, lerp } from '../../../systems/model/scalar';
import type { PadName } from '../../layout/pads';
import type { ScreenLayout } from '../../layout/screen';
import type { BindingTable, Rebinder } from '../../profile/settings/bindings';
import type { Settings } from '../../profile/settings/settings';
import type { Presence } from '../presence';
import {
  firstOf,
  withAutomaticThrottle,
  type Device,
  type DeviceIntent,
  type GameAction,
  type MenuMove,
} from './actions';
import { Fingers } from './fingers';
import { Gamepads, type ConnectedPad } from './gamepads';
import { hintsFor, type Hints } from './hints';
import { Keyboard } from './keyboard';
import { buttonLabel, KeyboardLayout } from './labels';
import { listenToPointers } from './pointer';
import { RebindWait } from './rebind-wait';
import { TapLatch } from './tap-latch';
import { locale } from '../../text';

export type { DeviceIntent, MenuMove };

export interface DeviceOptions {
  /** The element that holds the picture. It must not hold the menus, which need to scroll. */
  surface: HTMLElement;
  presence: Presence;
  settings: () => Settings;
  send: (intent: DeviceIntent) => void;
}

/** Stands between the devices and the game while several people use them. */
export interface Sharing {
  /** Everybody's keys, in place of the player's own. */
  readonly keys: BindingTable<string>;
  /** Each hears a press first, and returns true to keep it from the game and the menus. */
  onKey(code: string): boolean;
  onButton(button: number, gamepad: number): boolean;
  onUnplug(gamepad: number): void;
}

export interface Devices {
  sharing: Sharing | null;
  readonly keyboard: Pick<Keyboard, 'holds'>;
  readonly gamepads: ReadonlyMap<number, ConnectedPad>;
  /** Where the pads are. Null until there is a picture. */
  layout: ScreenLayout | null;
  /** While it is false, keys and buttons work the menus. */
  driving: boolean;
  /** The listener is told when the last device, the pads' visibility or a key's label changes. */
  subscribe(listener: () => void): void;
  /** Once a frame: what the player asks of the car. */
  poll(seconds: number): DriverCommand;
  /** Whether the control that rewinds was held at the last poll. */
  readonly rewinding: boolean;
  /** Lets go of every key, finger and button, until each is pressed afresh. */
  releaseAll(): void;
  /** The one last used. */
  readonly device: Device;
  readonly padsShown: boolean;
  readonly pressed: ReadonlySet<PadName>;
  /** How much of the hold that restarts has passed, from 0 to 1. */
  readonly restartHold: number;
  /** What the steering finger asks for, from -1 to 1. */
  readonly steer: number;
  hint(topic?: keyof Hints): string;
  /** Shakes a gamepad, or else the device in use, where it can be shaken. `strength` is from 0 to 1. */
  rumble(strength: number, gamepad?: ConnectedPad): void;
  readonly rebinder: Rebinder;
}

const RUMBLE_MILLISECONDS = { weakest: 30, strongest: 180 };

/** Turning a phone end for end changes no shape, and Safari before 16.4 reports only the shape. */
function watchRotation(onTurn: () => void): void {
  matchMedia('(orientation: portrait)').addEventListener('change', onTurn);
  screen.orientation?.addEventListener('change', onTurn);
}

/** The keyboard, the touch pads and gamepads, as one driver. */
export function createDevices({ surface, presence, settings, send }: DeviceOptions): Devices {
  const listeners: (() => void)[] = [];
  const driving = (): boolean => devices.driving;
  const onAction = (kind: GameAction): void => send({ kind });
  let device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** Whether the player has left, and has touched no control since. A gamepad needs no focus. */
  let unattended = presence.away;
  let cached: { settings: Settings; locale: string; hints: Hints } | null = null;
  const fingers = new Fingers();
  const taps = new TapLatch();
  const rebinding = new RebindWait();

  const changed = (): void => {
    cached = null;
    for (const listener of listeners) listener();
  };
  const use = (next: Device): void => {
    unattended = false;
    if (next === device) return;
    device = next;
    fingers.releaseAll();
    changed();
  };
  const releaseAll = (): void => {
    for (const source of [keyboard, fingers, gamepads]) source.releaseAll();
    taps.clear();
  };
  const interrupt = (): void => {
    releaseAll();
    send({ kind: 'interrupt' });
  };

  const keyboardLayout = new KeyboardLayout(changed);
  const keyboard: Keyboard = new Keyboard({
    keys: () => devices.sharing?.keys ?? settings().bindings.keys,
    driving,
    onAction,
    onKey: (event) => {
      use('keyboard');
      keyboardLayout.learn(event);
      return rebinding.offerKey(event.code) || devices.sharing?.onKey(event.code) === true;
    },
    onPress: () => taps.note(keyboard.command),
  });
  const gamepads = new Gamepads({
    buttons: () => settings().bindings.buttons,
    driving,
    onAction,
    onMenu: (move) => rebinding.waiting || send({ kind: 'menu-move', move }),
    onMenuButton: (button) => send({ kind: 'menu-button', button }),
    onUse: () => use('gamepad'),
    onButton: (button, gamepad) =>
      rebinding.offerButton(button) || devices.sharing?.onButton(button, gamepad) === true,
    onUnplug(gamepad, wasActive) {
      if (devices.sharing) devices.sharing.onUnplug(gamepad);
      else if (wasActive) interrupt();
    },
  });
  listenToPointers(fingers, {
    surface,
    layout: () => devices.layout,
    driving,
    onAction,
    onTouch: () => use('touch'),
    onPress: () => taps.note(fingers.command),
    onCancel: releaseAll,
  });
  presence.subscribe(() => {
    unattended = presence.away;
    if (unattended) interrupt();
    else releaseAll();
  });
  addEventListener('pointerdown', () => (unattended = false), { capture: true });
  watchRotation(() => device === 'touch' && interrupt());
  // The browser keeps the Escape that leaves full screen to itself.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || interrupt());

  const rebinder: Rebinder = {
    keyLabel: (code) => keyboardLayout.label(code),
    buttonLabel: (button) => buttonLabel(button, gamepads.active?.raw),
    captureKey: (done) => rebinding.start({ device: 'keyboard', done }),
    captureButton: (done) => rebinding.start({ device: 'gamepad', done }),
  };

  const devices: Devices = {
    layout: null,
    driving: false,
    sharing: null,
    keyboard,
    gamepads: gamepads.pads,
    subscribe: (listener) => void listeners.push(listener),
    poll(seconds) {
      // They may have left before there was a race to pause.
      if (driving() && unattended) {
        unattended = false;
        interrupt();
      }
      if (!driving()) return NEUTRAL;
      if (fingers.holdRestart(seconds)) onAction('restart');
      const gamepad = gamepads.poll();
      const command = firstOf(keyboard.command, fingers.command, gamepad, taps.take(seconds));
      return settings().autoThrottle ? withAutomaticThrottle(command) : command;
    },
    get rewinding() {
      const held = keyboard.holds('rewind') || gamepads.holds('rewind');
      return driving() && (held || fingers.pressed.has('rewind'));
    },
    releaseAll,
    get device() {
      return device;
    },
    get padsShown() {
      return device === 'touch';
    },
    pressed: fingers.pressed,
    get restartHold() {
      return fingers.restartHold;
    },
    get steer() {
      return fingers.steer;
    },
    hint(topic = 'controls') {
      const now = settings();
      if (cached?.settings !== now || cached.locale !== locale())
        cached = { settings: now, locale: locale(), hints: hintsFor(device, now, rebinder) };
      return cached.hints[topic];
    },
    rumble(strength, gamepad = device === 'gamepad' ? gamepads.active : undefined) {
      if (!(strength > 0)) return;
      const share = clamp(strength, 0, 1);
      const milliseconds = lerp(RUMBLE_MILLISECONDS.weakest, RUMBLE_MILLISECONDS.strongest, share);
      if (gamepad) gamepad.rumble(share, milliseconds);
      // Before the first tap a browser refuses, and complains in the console.
      else if (device === 'touch' && navigator.userActivation?.hasBeenActive !== false) {
        navigator.vibrate?.(Math.round(milliseconds / 2));
      }
    },
    rebinder,
  };
  return devices;
}
