import type { Point } from '../../circuit/spline';
import * as commands from '../commands';
import type { Session } from '../session';

/** CSS pixels that an arrow moves a point, and the view, and how many times that with Shift. */
const NUDGE_PIXELS = { point: 3, view: 40, shifted: 5 };
const ZOOM = 1.4;

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const zoom = (factor: number) => (session: Session) => {
  session.lens.zoom(factor);
  session.framed = false;
  session.host.redraw();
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
  '+': zoom(ZOOM),
  '=': zoom(ZOOM),
  '-': zoom(1 / ZOOM),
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
  private nudged: Point | null = null;

  constructor(private readonly session: Session) {}

  /** Returns whether the key was used. Arrows move the focus instead unless the board has it. */
  down(event: KeyboardEvent, onBoard: boolean): boolean {
    const { session } = this;
    const name = nameOf(event);
    const arrow = onBoard ? ARROWS[name] : undefined;
    if (arrow) {
      this.nudge(arrow, event.shiftKey ? NUDGE_PIXELS.shifted : 1);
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
    if (this.nudged) this.session.release();
    this.nudged = null;
  }

  private nudge(way: Point, times: number): void {
    const { session } = this;
    const { lens, selection } = session;
    const metres = (times * NUDGE_PIXELS[selection ? 'point' : 'view']) / lens.scale;
    if (selection) {
      const { x, y } = this.nudged ?? { x: 0, y: 0 };
      this.nudged = { x: x + way.x * metres, y: y + way.y * metres };
      session.drag({ kind: 'move', stretch: selection, by: this.nudged });
      return lens.reveal(session.design.knots[selection.from]);
    }
    lens.x += way.x * metres;
    lens.y += way.y * metres;
    session.framed = false;
    session.host.redraw();
  }
}
