import type { Direction } from '../../menus/shell/nearest';
import * as commands from '../commands';
import type { Session } from '../session';
import { Nudge } from './nudge';

const STEPS_WITH_SHIFT = 5;

const ARROWS: Readonly<Record<string, Direction | undefined>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** By the character, so that a letter is where its keyboard has it. A capital is with Shift. */
const KEYS: Readonly<Record<string, ((session: Session) => unknown) | undefined>> = {
  n: commands.stepSelection(1, false),
  N: commands.stepSelection(1, true),
  p: commands.stepSelection(-1, false),
  P: commands.stepSelection(-1, true),
  a: commands.addPoint,
  Delete: commands.removePoints,
  Backspace: commands.removePoints,
  w: commands.widen(1),
  W: commands.widen(-1),
  g: commands.nextSurface,
  s: commands.straighten,
  f: commands.moveFinish,
  r: commands.reverse,
  m: commands.mend,
  '+': commands.zoom(1),
  '=': commands.zoom(1),
  '-': commands.zoom(-1),
  '0': (session) => session.frame(),
};

/** `^` is Ctrl or Command. These work on an empty board too. */
const HISTORY_KEYS: typeof KEYS = {
  '^z': (session) => session.undo(),
  '^Z': (session) => session.redo(),
  '^y': (session) => session.redo(),
};

function nameOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  // Caps Lock is not Shift.
  const letter = shiftKey ? key.toUpperCase() : key.toLowerCase();
  return (ctrlKey || metaKey ? '^' : '') + (key.length === 1 ? letter : key);
}

/** The editor's keys. A held arrow is one drag, and so one step to undo. */
export class Keys {
  private readonly nudge: Nudge;

  constructor(private readonly session: Session) {
    this.nudge = new Nudge(session);
  }

  /** Returns whether the key was used. Arrows move the focus instead unless the board has it. */
  down(event: KeyboardEvent, onBoard: boolean): boolean {
    const { session } = this;
    const name = nameOf(event);
    const arrow = onBoard ? ARROWS[name] : undefined;
    if (arrow) {
      this.nudge.step(arrow, event.shiftKey ? STEPS_WITH_SHIFT : 1);
      return true;
    }
    const drop = name === 'Escape' && session.selection ? () => session.select(null) : undefined;
    const run = HISTORY_KEYS[name] ?? drop ?? (session.road.length > 0 ? KEYS[name] : undefined);
    if (!run || event.altKey) return false;
    this.up();
    run(session);
    return true;
  }

  up(): void {
    this.nudge.end();
  }
}
