import type { GamepadPress, MenuController } from '../../menus/controller';
import type { Direction } from '../../menus/shell/nearest';
import * as commands from '../commands';
import { testDrive } from '../panels/actions';
import type { Session } from '../session';
import { Nudge } from './nudge';

/** In the standard mapping. */
export const BUTTONS = {
  add: 2,
  remove: 3,
  previous: 4,
  next: 5,
  zoomOut: 6,
  zoomIn: 7,
  undo: 8,
  drive: 9,
} as const;

/** A held direction repeats sooner than this, so a longer gap ends the drag. */
const LET_GO_MILLISECONDS = 450;
/** Each repeat of a held direction goes one step further than the last, up to this many. */
const MOST_STEPS = 5;

/** After Select to, it grows the stretch. */
const pick = (step: 1 | -1) => (session: Session) => {
  const { extending } = session;
  commands.stepSelection(step, extending)(session);
  session.extending = extending;
  session.tell();
};

const ON_ROAD: Readonly<
  Record<number, ((session: Session, menus: MenuController) => unknown) | undefined>
> = {
  [BUTTONS.add]: commands.addPoint,
  [BUTTONS.remove]: commands.removePoints,
  [BUTTONS.previous]: pick(-1),
  [BUTTONS.next]: pick(1),
  [BUTTONS.zoomOut]: commands.zoom(-1),
  [BUTTONS.zoomIn]: commands.zoom(1),
  [BUTTONS.drive]: testDrive,
};

/** The editor's gamepad. Directions move the selected point on the board, and the focus off it. */
export class GamepadControls {
  private readonly nudge: Nudge;
  private held: { direction: Direction; steps: number } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Session,
    private readonly menus: MenuController,
    private readonly board: HTMLElement,
    private readonly focusTools: () => void,
  ) {
    this.nudge = new Nudge(session);
  }

  /** Returns whether the press was used. */
  hear(press: GamepadPress): boolean {
    const { session, board } = this;
    const isOnBoard = document.activeElement === board;
    if (typeof press === 'number') this.run(press);
    else if (press === 'back') {
      if (!session.selection) return false;
      this.letGo();
      if (isOnBoard) session.select(null);
      board.focus();
    } else if (!isOnBoard) return false;
    else if (press !== 'accept' && session.selection) this.push(press);
    else {
      this.letGo();
      this.focusTools();
    }
    return true;
  }

  letGo(): void {
    clearTimeout(this.timer);
    this.held = null;
    this.nudge.end();
  }

  private run(button: number): void {
    const { session } = this;
    this.letGo();
    if (button === BUTTONS.undo) session.undo();
    else if (session.road.length > 0) ON_ROAD[button]?.(session, this.menus);
    if (session.selection) this.board.focus();
  }

  private push(direction: Direction): void {
    const before = this.held?.direction === direction ? this.held.steps : 0;
    this.held = { direction, steps: Math.min(before + 1, MOST_STEPS) };
    this.nudge.step(direction, this.held.steps);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.letGo(), LET_GO_MILLISECONDS);
  }
}
