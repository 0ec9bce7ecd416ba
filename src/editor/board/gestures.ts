import type { Design } from '../../circuit/edit/draft';
import type { Edit } from '../../circuit/edit/edits';
import { nearestTo } from '../../circuit/edit/trace';
import { covers, type Stretch } from '../../circuit/loop';
import { apart, type Point } from '../../circuit/spline';
import { takeStroke } from '../commands';
import type { Session } from '../session';

/** CSS pixels: how near a press must be to take a point, and how far it may stray and be a tap. */
const REACH = { touch: 26, mouse: 14 };
const TAP_PIXELS = 5;

export interface Press {
  id: number;
  /** On the screen. */
  at: Point;
  byTouch: boolean;
  /** Shift is down. */
  extends: boolean;
  /** The middle or right button, which moves the view whatever is under it. */
  pans: boolean;
}

/** What a press does as it moves. `from` is on the ground. */
type Gesture =
  | { kind: 'stroke' }
  | { kind: 'move'; knot: number; stretch: Stretch; from: Point }
  | { kind: 'add'; after: number; at: Point; from: Point }
  | { kind: 'pan'; from: Point }
  | { kind: 'pinch'; from: Point; metres: number };

const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns fingers, or a mouse, into edits and movements of the view. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private gesture: Gesture | null = null;
  /** Where the press began, while it may yet be a tap. */
  private tap: Point | null = null;

  /** As the gesture last left it. If a key or a button has changed it since, the gesture is over. */
  private design: Design | null = null;

  /** `onScribble` hears of a stroke that was no loop. */
  constructor(
    private readonly session: Session,
    private readonly onScribble: () => void,
  ) {}

  down(press: Press): void {
    this.fingers.set(press.id, press.at);
    if (this.fingers.size > 1) {
      this.abandon();
      return this.holdView();
    }
    this.tap = press.at;
    this.design = this.session.design;
    this.gesture = this.gestureOf(press);
  }

  move(id: number, at: Point): void {
    const { session, gesture, fingers } = this;
    if (!fingers.has(id)) return;
    fingers.set(id, at);
    if (this.tap && apart(this.tap, at) > TAP_PIXELS) this.tap = null;
    if (this.tap || !gesture || this.isOvertaken) return;
    const { lens } = session;
    const ground = lens.toGround(at);
    if (gesture.kind === 'stroke') {
      session.stroke?.push(ground);
      return session.host.redraw();
    }
    const by = { x: ground.x - gesture.from.x, y: ground.y - gesture.from.y };
    if (gesture.kind === 'move') return this.drag({ kind: 'move', stretch: gesture.stretch, by });
    if (gesture.kind === 'add') return this.add(gesture, by);
    if (gesture.kind === 'pan') lens.pin(gesture.from, at);
    else {
      const [a, b] = fingers.values();
      lens.pin(gesture.from, midway(a, b), apart(a, b) / gesture.metres);
    }
    session.framed = false;
    session.host.redraw();
  }

  up(id: number): void {
    const { session, gesture } = this;
    const tap = this.tap && !this.isOvertaken;
    if (!this.fingers.delete(id)) return;
    if (this.fingers.size > 0) return this.holdView();
    const { stroke } = session;
    [this.gesture, this.tap, session.stroke] = [null, null, null];
    if (stroke && !takeStroke(stroke)(session)) this.onScribble();
    if (tap && gesture?.kind === 'add') this.add(gesture, { x: 0, y: 0 });
    if (tap && gesture?.kind === 'move') session.select({ from: gesture.knot, count: 1 });
    if (tap && gesture?.kind === 'pan') session.select(null);
    session.release();
    session.tell();
  }

  /** The system has taken the fingers, as for a call. What they had drawn or dragged is kept. */
  cancel(): void {
    this.tap = null;
    for (const id of [...this.fingers.keys()]) this.up(id);
  }

  private get isOvertaken(): boolean {
    const kind = this.gesture?.kind;
    return (kind === 'move' || kind === 'add') && this.design !== this.session.design;
  }

  private drag(edit: Edit): void {
    this.session.drag(edit);
    this.design = this.session.design;
  }

  private add({ after, at }: Gesture & { kind: 'add' }, by: Point): void {
    const { session } = this;
    this.drag({ kind: 'add', after, at: { x: at.x + by.x, y: at.y + by.y } });
    session.selection = { from: (after + 1) % session.design.knots.length, count: 1 };
  }

  /** A second finger means the view, so what the first began was not meant. */
  private abandon(): void {
    const { session } = this;
    if (this.gesture?.kind === 'add') session.selection = null;
    [this.tap, session.stroke] = [null, null];
    session.release(false);
  }

  private holdView(): void {
    const { lens } = this.session;
    const [a, b] = this.fingers.values();
    const metres = b ? Math.max(1, apart(a, b)) / lens.scale : 0;
    this.gesture = b
      ? { kind: 'pinch', from: lens.toGround(midway(a, b)), metres }
      : { kind: 'pan', from: lens.toGround(a) };
  }

  private gestureOf(press: Press): Gesture | null {
    const { session } = this;
    const { lens, road, selection } = session;
    const { knots } = session.design;
    const from = lens.toGround(press.at);
    if (press.pans) return { kind: 'pan', from };
    if (knots.length === 0) {
      session.stroke = [from];
      session.tell();
      return { kind: 'stroke' };
    }
    const reach = REACH[press.byTouch ? 'touch' : 'mouse'] / lens.scale;
    const knot = nearestTo(from, knots);
    const onRoad = road[nearestTo(from, road)];
    const isOnKnot = apart(knots[knot], from) <= reach;
    const isOnRoad = apart(onRoad, from) <= Math.max(onRoad.width / 2, reach / 2);
    if (!isOnKnot && !isOnRoad) return { kind: 'pan', from };
    if (press.extends || session.extending) {
      session.extendTo(knot);
      return null;
    }
    if (!isOnKnot) return { kind: 'add', after: onRoad.knot, at: onRoad, from };
    const isSelected = selection !== null && covers(selection, knot, knots.length);
    const stretch = isSelected ? selection : { from: knot, count: 1 };
    session.select(stretch);
    return { kind: 'move', knot, stretch, from };
  }
}
