import type { Point } from '../../circuit/spline';
import type { Direction } from '../../menus/shell/nearest';
import type { Session } from '../session';

/** CSS pixels that one step moves a point, and the view. */
const STEP_PIXELS = { point: 3, view: 40 };

const WAYS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
};

/** Moves what is selected, or else the view. The steps up to `end` are one drag, and one to undo. */
export class Nudge {
  private moved: Point | null = null;

  constructor(private readonly session: Session) {}

  step(direction: Direction, times: number): void {
    const { session } = this;
    const { lens, selection } = session;
    const way = WAYS[direction];
    const metres = (times * STEP_PIXELS[selection ? 'point' : 'view']) / lens.scale;
    if (selection) {
      const { x, y } = this.moved ?? { x: 0, y: 0 };
      this.moved = { x: x + way.x * metres, y: y + way.y * metres };
      session.drag({ kind: 'move', stretch: selection, by: this.moved });
      return lens.reveal(session.design.knots[selection.from]);
    }
    lens.x += way.x * metres;
    lens.y += way.y * metres;
    session.framed = false;
    session.host.redraw();
  }

  end(): void {
    if (this.moved) this.session.release();
    this.moved = null;
  }
}
