import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { LIMITS } from '../../file';
import { median, type Repaired, type Route, type RoutePoint } from '../route';

const { min: NARROWEST, max: WIDEST } = LIMITS.widthMetres;
/** A circuit file needs this much road on each side of its centre line. */
const LEAST_SIDE_METRES = 1;

/** A road that is narrower still is no model of one: its column holds something else. */
const NARROWEST_MODEL_METRES = 0.1;

const widthOf = ({ left, right }: RoutePoint): number => left + right;

function widened(point: RoutePoint): RoutePoint {
  const shortfall = Math.max(0, NARROWEST - widthOf(point)) / 2;
  const side = (metres: number): number => Math.max(LEAST_SIDE_METRES, metres + shortfall);
  return { ...point, left: side(point.left), right: side(point.right) };
}

/**
 * Checks a table's widths, in which NaN is a blank cell. A real road may pinch a little below the
 * game's narrowest, and is widened there. One that is too narrow all round is a model's.
 */
export function settleWidths(given: RoutePoint[]): Repaired & Pick<Route, 'modelWidthMetres'> {
  const stated = given.filter((point) => !Number.isNaN(widthOf(point)));
  if (stated.length === 0) {
    const lopsided = given.find(({ left, right }) => left > 0 || right > 0);
    if (lopsided) throw new BadInput(message('import.oneSide', { row: lopsided.origin }));
    return { points: given.map((point) => ({ ...point, left: 0, right: 0 })), notes: [] };
  }
  const usual = median(stated.map(widthOf));
  const isModel = usual < NARROWEST;
  const least = isModel ? NARROWEST_MODEL_METRES : NARROWEST * 0.75;
  for (const point of stated) {
    const { left, right, origin } = point;
    if (left < 0 || right < 0) throw new BadInput(message('import.negativeWidth', { row: origin }));
    if (widthOf(point) >= least && widthOf(point) <= WIDEST) continue;
    const width = Number(widthOf(point).toPrecision(4));
    throw new BadInput(message('import.badWidth', { row: origin, width, ...LIMITS.widthMetres }));
  }
  if (isModel) {
    // Its own width tells the repairs how close two roads may run. It is widened after them.
    const points = given.map((point) => ({ ...point, left: usual / 2, right: usual / 2 }));
    return { points, notes: [], modelWidthMetres: usual };
  }
  let latest = stated[0];
  const points = given.map((point) => {
    if (!Number.isNaN(widthOf(point))) latest = point;
    return widened({ ...point, left: latest.left, right: latest.right });
  });
  const blank = given.length - stated.length;
  const pinched = stated.filter((point) => widthOf(widened(point)) > widthOf(point));
  const notes = [
    blank > 0 && message('import.widthCarried', { count: blank }),
    pinched.length > 0 &&
      message('import.pinchWidened', { count: pinched.length, row: pinched[0].origin }),
  ];
  return { points, notes: notes.filter((note) => note !== false) };
}
