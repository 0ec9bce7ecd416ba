import type { DriverCommand } from '../../../components/command';
import { slotOf, type Action, type BindingTable } from '../../profile/settings/bindings';
import { commandFrom, isGameAction, type GameAction } from './actions';

interface KeyboardHost {
  keys: () => BindingTable<string>;
  driving: () => boolean;
  onAction: (action: GameAction) => void;
  /** A key went down outside a text field. Returning true takes it from the game and the menus. */
  onKey: (event: KeyboardEvent) => boolean;
  /** A driving key went down. */
  onPress: () => void;
}

const TEXT_FIELD =
  'textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';
const NO_DRIVE = 'input, [data-no-drive]';
/** All that is still heard in a menu, and then only from a key that menus don't use. */
const MENU_ACTIONS: readonly Action[] = ['pause', 'restart', 'debug'];
const MENU_KEY = /^(Arrow\w+|Space|(Numpad)?Enter)$/;

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Keys by physical position. Its command is raw on and off: the simulation smooths it. */
export class Keyboard {
  private readonly held = new Set<string>();
  /**
   * Keys whose press was the game's. Their repeats and release stay so, or a handbrake held over
   * the line would press a button on the results page.
   */
  private readonly taken = new Set<string>();
  /** The command, until a key moves. */
  private known: { keys: BindingTable<string>; command: DriverCommand } | null = null;

  constructor(private readonly host: KeyboardHost) {
    window.addEventListener('keydown', (event) => this.onDown(event), { capture: true });
    window.addEventListener('keyup', (event) => this.onUp(event), { capture: true });
  }

  get command(): DriverCommand {
    const keys = this.host.keys();
    if (this.known?.keys !== keys) {
      this.known = { keys, command: commandFrom((action) => Number(this.holds(action, keys))) };
    }
    return this.known.command;
  }

  holds(action: Action, keys = this.host.keys()): boolean {
    return keys[action].some((code) => code !== null && this.held.has(code));
  }

  /** A key that is still down stays released, since its repeats are not presses. */
  releaseAll(): void {
    this.held.clear();
    this.known = null;
  }

  private onDown(event: KeyboardEvent): void {
    const { code } = event;
    if (event.repeat) {
      if (this.taken.has(code)) swallow(event);
      return;
    }
    this.taken.delete(code);
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin(event, TEXT_FIELD)) return;
    const captured = this.host.onKey(event);
    const action = captured ? undefined : this.actionOf(event);
    if (!captured && !action) return this.rest(event);
    this.taken.add(code);
    event.preventDefault();
    // The menu that Escape opens must not hear the same Escape, and close.
    if (captured || code === 'Escape') event.stopPropagation();
    if (!action) return;
    if (isGameAction(action)) {
      this.host.onAction(action);
    } else {
      this.hold(code);
      this.host.onPress();
    }
  }

  /** A key that goes down in a menu is the menu's, but drives if it is still down in the race. */
  private rest(event: KeyboardEvent): void {
    if (!isWithin(event, NO_DRIVE)) this.hold(event.code);
  }

  private hold(code: string): void {
    this.held.add(code);
    this.known = null;
  }

  private actionOf(event: KeyboardEvent): Action | undefined {
    const { code } = event;
    const action = slotOf(this.host.keys(), code)?.action;
    if (isWithin(event, NO_DRIVE)) return action === 'debug' ? action : undefined;
    if (this.host.driving()) return code === 'Escape' ? 'pause' : action;
    return action && MENU_ACTIONS.includes(action) && !MENU_KEY.test(code) ? action : undefined;
  }

  private onUp(event: KeyboardEvent): void {
    const { code } = event;
    this.held.delete(code);
    this.known = null;
    if (this.taken.delete(code)) event.preventDefault();
    // macOS reports no release while Command is down, and Windows only one for both Shift keys.
    if (code.startsWith('Meta')) this.releaseAll();
    if (code.startsWith('Shift') && !event.shiftKey) {
      this.held.delete('ShiftLeft');
      this.held.delete('ShiftRight');
    }
  }
}
