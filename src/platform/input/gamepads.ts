import { NEUTRAL, type DriverCommand } from '../../../components/command';
import { slotOf, type Action, type BindingTable } from '../../profile/settings/bindings';
import { isGameAction, type GameAction, type MenuMove } from './actions';
import { GamepadMapping } from './gamepad-mapping';
import { GamepadState, isPressed, MENU_BUTTONS, type GamepadReading } from './gamepad-state';

interface GamepadHost {
  buttons: () => BindingTable<number>;
  driving: () => boolean;
  onAction: (action: GameAction) => void;
  onMenu: (move: MenuMove) => void;
  /** A button was pressed, or the stick pushed. */
  onUse: () => void;
  /** Returning true takes the press from the game and the menus. */
  onButton: (button: number) => boolean;
  onUnplug: () => void;
}

/** Gamepads raise no events, and menus draw no frames, so menus look this often. */
const MENU_POLL_MILLISECONDS = 33;
const NO_READING = { buttons: [], axes: [] };

export function connectedGamepads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    // Missing on plain http in some browsers, and forbidden in some iframes.
    return [];
  }
}

/** Follows whichever gamepad last had a button pressed. */
export class Gamepads {
  active: Gamepad | undefined;
  private readonly state = new GamepadState();
  private readonly mappings = new Map<number, GamepadMapping>();
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: GamepadHost) {
    window.addEventListener('gamepadconnected', () => this.choose());
    window.addEventListener('gamepaddisconnected', () => this.choose());
    this.choose();
  }

  /** Once a frame while driving. */
  poll(): DriverCommand {
    // Asking costs a twentieth of a frame's script, and a new gamepad announces itself.
    if (!this.active) return NEUTRAL;
    for (const button of this.read()) {
      const action = slotOf(this.host.buttons(), button)?.action;
      if (action && isGameAction(action)) this.host.onAction(action);
    }
    if (!this.active) return NEUTRAL;
    this.state.holdDirection();
    return this.state.command(this.host.buttons());
  }

  /** As of the last poll. */
  holds(action: Action): boolean {
    return this.state.level(this.host.buttons()[action]) > 0;
  }

  releaseAll(): void {
    this.state.releaseAll();
  }

  rumble(strength: number, milliseconds: number): void {
    const effect = { duration: milliseconds, strongMagnitude: strength, weakMagnitude: strength };
    // Firefox has no actuator, and a hidden page's effect is refused. Neither is worth a message.
    this.active?.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => undefined);
  }

  private pollMenus(): void {
    const { host, state } = this;
    if (host.driving()) return;
    for (const button of this.read()) {
      const move = MENU_BUTTONS[button];
      if (host.onButton(button)) state.releaseAll();
      else if (move === 'accept' || move === 'back') {
        // The press that starts a race must not also fire its nitro.
        state.ignore(button);
        host.onMenu(move);
      } else if (!move && host.buttons().pause.includes(button)) host.onAction('pause');
    }
    const direction = state.menuDirection(performance.now() / 1000);
    if (direction) host.onMenu(direction);
  }

  private read(): number[] {
    this.choose();
    const wasPushed = this.state.stickPushed;
    const presses = this.state.read(this.active ? this.mapped(this.active) : NO_READING);
    if (presses.length > 0 || (this.state.stickPushed && !wasPushed)) this.host.onUse();
    return presses;
  }

  private mapped(pad: Gamepad): GamepadReading {
    const mapping = this.mappings.get(pad.index) ?? new GamepadMapping();
    this.mappings.set(pad.index, mapping);
    return mapping.read(pad);
  }

  private choose(): void {
    const pads = connectedGamepads();
    for (const known of this.mappings.keys()) {
      if (!pads.some(({ index }) => index === known)) this.mappings.delete(known);
    }
    const before = this.active;
    const same = pads.find(({ index }) => index === before?.index);
    const inUse = (pad: Gamepad): boolean => this.mapped(pad).buttons.some(isPressed);
    this.active = same && inUse(same) ? same : (pads.find(inUse) ?? same ?? pads.at(0));
    if (this.active) {
      this.timer ??= setInterval(() => this.pollMenus(), MENU_POLL_MILLISECONDS);
    } else if (this.timer !== undefined) {
      clearInterval(this.timer);
      this.timer = undefined;
    }
    if (before && !same) this.host.onUnplug();
  }
}
