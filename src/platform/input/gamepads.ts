import { NEUTRAL, type DriverCommand } from '../../../components/command';
import { slotOf, type Action, type BindingTable } from '../../profile/settings/bindings';
import { isGameAction, type GameAction, type MenuMove } from './actions';
import { GamepadMapping } from './gamepad-mapping';
import { GamepadState, MENU_BUTTONS } from './gamepad-state';

interface GamepadHost {
  buttons: () => BindingTable<number>;
  driving: () => boolean;
  onAction: (action: GameAction) => void;
  onMenu: (move: MenuMove) => void;
  onMenuButton: (button: number) => void;
  /** A button was pressed, or the stick pushed. */
  onUse: () => void;
  /** Returning true takes the press from the game and the menus. */
  onButton: (button: number, gamepad: number) => boolean;
  onUnplug: (gamepad: number, wasActive: boolean) => void;
}

/** Gamepads raise no events, and menus draw no frames, so menus look this often. */
const MENU_POLL_MILLISECONDS = 33;

function connectedGamepads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    // Missing on plain http in some browsers, and forbidden in some iframes.
    return [];
  }
}

export class ConnectedPad {
  readonly mapping = new GamepadMapping();

  constructor(
    public raw: Gamepad,
    readonly state = new GamepadState(),
  ) {}

  rumble(strength: number, milliseconds: number): void {
    const effect = { duration: milliseconds, strongMagnitude: strength, weakMagnitude: strength };
    // Firefox has no actuator, and a hidden page's effect is refused. Neither is worth a message.
    this.raw.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => undefined);
  }
}

/** Reads every gamepad. Any of them works the menus, and the one last used drives. */
export class Gamepads {
  /** By the browser's index. */
  readonly pads = new Map<number, ConnectedPad>();
  active: ConnectedPad | undefined;
  /** So that what was held as a gamepad went stays released when it comes back. */
  private readonly unplugged = new Map<number, GamepadState>();
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: GamepadHost) {
    window.addEventListener('gamepadconnected', () => this.count());
    window.addEventListener('gamepaddisconnected', () => this.count());
    this.count();
  }

  /** Once a frame while driving. */
  poll(): DriverCommand {
    // Asking costs a twentieth of a frame's script, and a new gamepad announces itself.
    if (!this.active) return NEUTRAL;
    const { host } = this;
    this.read((button) => {
      const action = slotOf(host.buttons(), button)?.action;
      if (action && isGameAction(action)) host.onAction(action);
    });
    for (const { state } of this.pads.values()) state.holdDirection();
    return this.active?.state.command(host.buttons()) ?? NEUTRAL;
  }

  /** As of the last poll. */
  holds(action: Action): boolean {
    return (this.active?.state.level(this.host.buttons()[action]) ?? 0) > 0;
  }

  releaseAll(): void {
    for (const { state } of this.pads.values()) state.releaseAll();
  }

  private pollMenus(): void {
    const { host } = this;
    if (host.driving()) return;
    this.read((button, state) => {
      const move = MENU_BUTTONS[button];
      if (move === 'accept' || move === 'back') {
        // The press that starts a race must not also fire its nitro.
        state.ignore(button);
        host.onMenu(move);
      } else if (!move) {
        host.onMenuButton(button);
        if (host.buttons().pause.includes(button)) host.onAction('pause');
      }
    });
    for (const { state } of this.pads.values()) {
      const direction = state.menuDirection(performance.now() / 1000);
      if (direction) host.onMenu(direction);
    }
  }

  private read(onPress: (button: number, state: GamepadState) => void): void {
    this.count();
    for (const [index, pad] of this.pads) {
      const { state } = pad;
      const wasPushed = state.stickPushed;
      const presses = state.read(pad.mapping.read(pad.raw));
      if (presses.length === 0 && (wasPushed || !state.stickPushed)) continue;
      this.active = pad;
      this.host.onUse();
      for (const button of presses) {
        if (this.host.onButton(button, index)) state.releaseAll();
        else onPress(button, state);
      }
    }
  }

  private count(): void {
    const { pads } = this;
    const connected = connectedGamepads();
    for (const raw of connected) {
      const known = pads.get(raw.index);
      if (known) known.raw = raw;
      else pads.set(raw.index, new ConnectedPad(raw, this.unplugged.get(raw.index)));
    }
    for (const [index, pad] of pads) {
      if (connected.includes(pad.raw)) continue;
      const wasActive = pad === this.active;
      pads.delete(index);
      pad.state.releaseAll();
      this.unplugged.set(index, pad.state);
      if (wasActive) this.active = undefined;
      this.host.onUnplug(index, wasActive);
    }
    this.active ??= pads.get(connected[0]?.index);
    if (this.active) {
      this.timer ??= setInterval(() => this.pollMenus(), MENU_POLL_MILLISECONDS);
    } else if (this.timer !== undefined) {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }
}
