import { clamp, wrap } from '../../../systems/model/scalar';
import { LIMITS } from '../file';
import { after, before, covers, type Stretch } from '../loop';
import { apart, type Point } from '../spline';
import {
  MOST_KNOTS,
  REACH_METRES,
  toCentimetre,
  WIDTH_METRES,
  type Design,
  type Knot,
  type RoadSurface,
  type Settings,
} from './draft';
import { offPiece, startingAt } from './trace';

/** A `Stretch` here counts knots. One of a single knot stands for the road from it to the next. */
export type Edit =
  | { kind: 'move'; stretch: Stretch; by: Point }
  | { kind: 'add'; after: number; at: Point }
  | { kind: 'remove'; stretch: Stretch }
  | { kind: 'widen'; stretch: Stretch; metres: number }
  | { kind: 'surface'; stretch: Stretch; surface: RoadSurface }
  | { kind: 'straighten'; stretch: Stretch }
  | { kind: 'finish'; knot: number }
  | { kind: 'reverse' }
  | { kind: 'scale'; factor: number }
  | { kind: 'set'; changes: Partial<Settings> }
  | { kind: 'replace'; design: Design };

type Knots = readonly Knot[];

/** A knot this near the line between its neighbours is the middle of a straight. */
const IN_LINE_METRES = 0.05;

const placed = (knot: Knot, x: number, y: number): Knot => ({
  ...knot,
  x: toCentimetre(clamp(x, -REACH_METRES, REACH_METRES)),
  y: toCentimetre(clamp(y, -REACH_METRES, REACH_METRES)),
});

/** The middle of a straight follows either end, so that the straight stays one. */
function move(knots: Knots, stretch: Stretch, by: Point): Knots {
  const count = knots.length;
  const isHeld = (i: number): boolean => covers(stretch, i, count);
  return knots.map((knot, i) => {
    const shifted = (share: number): Knot =>
      placed(knot, knot.x + share * by.x, knot.y + share * by.y);
    if (isHeld(i)) return shifted(1);
    const [last, next] = [before(i, count), after(i, count)];
    if (isHeld(last) === isHeld(next)) return knot;
    const [held, other] = isHeld(last) ? [knots[last], knots[next]] : [knots[next], knots[last]];
    if (offPiece(knot, held, other) > IN_LINE_METRES) return knot;
    return shifted(apart(knot, other) / (apart(held, other) || 1));
  });
}

function add(knots: Knots, behind: number, { x, y }: Point): Knots {
  if (knots.length >= MOST_KNOTS) return knots;
  const from = knots[behind];
  const width = Math.round(from.width + knots[after(behind, knots.length)].width) / 2;
  return knots.toSpliced(behind + 1, 0, placed({ ...from, width }, x, y));
}

function remove(knots: Knots, stretch: Stretch): Knots {
  const left = knots.filter((_, i) => !covers(stretch, i, knots.length));
  return left.length >= LIMITS.points.min ? left : knots;
}

/** The spans of road that a stretch stands for, each by the knot that begins it. */
export const spansOf = ({ from, count }: Stretch, knots: number): Stretch => ({
  from,
  count: count === knots ? count : Math.max(1, count - 1),
});

/** Leaves one knot half way, since three in a row make a true straight. */
function straighten(knots: Knots, stretch: Stretch): Knots {
  const { from, count: spans } = spansOf(stretch, knots.length);
  const [start, ...rest] = startingAt(knots, from);
  const kept = rest.slice(spans - 1);
  const length = kept.length + 2;
  if (length < LIMITS.points.min || length > MOST_KNOTS) return knots;
  const [end] = kept;
  const width = Math.round(start.width + end.width) / 2;
  const middle = placed({ ...start, width }, (start.x + end.x) / 2, (start.y + end.y) / 2);
  const straightened = [start, middle, ...kept];
  // A finish line that stood on the stretch goes to its middle.
  const finish = straightened.indexOf(knots[0]);
  return startingAt(straightened, finish < 0 ? 1 : finish);
}

/** The finish line stays, and each surface runs from its other end. */
const reverse = (knots: Knots): Knots =>
  knots.map((_, i) => ({
    ...knots[wrap(-i, knots.length)],
    surface: knots[knots.length - 1 - i].surface,
  }));

/** About the middle of the circuit, so that it stays where it is seen. The road keeps its width. */
function scale(knots: Knots, factor: number): Knots {
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const values = knots.map((knot) => knot[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
  return knots.map((knot) => placed(knot, x + (knot.x - x) * factor, y + (knot.y - y) * factor));
}

/** A road that came wider or narrower than the editor goes is not made more so. */
const widened = (width: number, metres: number): number =>
  toCentimetre(
    clamp(width + metres, Math.min(width, WIDTH_METRES.least), Math.max(width, WIDTH_METRES.most)),
  );

function reshape(knots: Knots, edit: Exclude<Edit, { kind: 'set' | 'replace' }>): Knots {
  const along = (stretch: Stretch, change: (knot: Knot) => Partial<Knot>): Knots =>
    knots.map((knot, i) =>
      covers(stretch, i, knots.length) ? { ...knot, ...change(knot) } : knot,
    );
  switch (edit.kind) {
    case 'move':
      return move(knots, edit.stretch, edit.by);
    case 'add':
      return add(knots, edit.after, edit.at);
    case 'remove':
      return remove(knots, edit.stretch);
    case 'widen':
      return along(edit.stretch, ({ width }) => ({ width: widened(width, edit.metres) }));
    case 'surface':
      return along(spansOf(edit.stretch, knots.length), () => ({ surface: edit.surface }));
    case 'straighten':
      return straighten(knots, edit.stretch);
    case 'finish':
      return startingAt(knots, edit.knot);
    case 'reverse':
      return reverse(knots);
    case 'scale':
      return scale(knots, edit.factor);
  }
}

const isSameKnot = (a: Knot, b: Knot): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.surface === b.surface;

export const isSameRoad = (a: Knots, b: Knots): boolean =>
  a.length === b.length && a.every((knot, i) => isSameKnot(knot, b[i]));

/** A name is never left empty. */
function withSettings(design: Design, changes: Partial<Settings>): Design {
  const name = changes.name?.trim().slice(0, LIMITS.nameLength).trim() || design.name;
  const next = { ...design, ...changes, name };
  const fields = Object.keys(changes) as (keyof Settings)[];
  return fields.every((field) => next[field] === design[field]) ? design : next;
}

/** Gives the very same design back where the edit changes nothing, or cannot be made. */
export function applyEdit(design: Design, edit: Edit): Design {
  if (edit.kind === 'replace') return edit.design;
  if (edit.kind === 'set') return withSettings(design, edit.changes);
  if (design.knots.length === 0) return design;
  const knots = reshape(design.knots, edit);
  return isSameRoad(knots, design.knots) ? design : { ...design, knots };
}
