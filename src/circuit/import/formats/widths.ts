import { BadInput } from '../../../formats/bad-input';
import { LIMITS } from '../../file';
import { median, type Repaired, type RoutePoint } from '../route';
import { counted } from '../words';

const { min: NARROWEST, max: WIDEST } = LIMITS.widthMetres;
/** A circuit file needs this much road on each side of its centre line. */
const LEAST_SIDE_METRES = 1;

const widthOf = ({ left, right }: RoutePoint): number => left + right;

function widened(point: RoutePoint): RoutePoint {
  const shortfall = Math.max(0, NARROWEST - widthOf(point)) / 2;
  const side = (metres: number): number => Math.max(LEAST_SIDE_METRES, metres + shortfall);
  return { ...point, left: side(point.left), right: side(point.right) };
}

/**
 * Checks a table's widths, in which NaN is a blank cell. A real road may pinch a little below the
 * game's narrowest, and is widened there. One that is too narrow all round is refused.
 */
export function settleWidths(given: RoutePoint[]): Repaired {
  const stated = given.filter((point) => !Number.isNaN(widthOf(point)));
  if (stated.length === 0) {
    const lopsided = given.find(({ left, right }) => left > 0 || right > 0);
    if (lopsided) throw new BadInput(`Row ${lopsided.origin} gives the width on one side only.`);
    return { points: given.map((point) => ({ ...point, left: 0, right: 0 })), notes: [] };
  }
  const least = median(stated.map(widthOf)) < NARROWEST ? NARROWEST : NARROWEST * 0.75;
  for (const point of stated) {
    const { left, right, origin } = point;
    if (left < 0 || right < 0) throw new BadInput(`The width in row ${origin} is negative.`);
    if (widthOf(point) >= least && widthOf(point) <= WIDEST) continue;
    throw new BadInput(
      `The road in row ${origin} is ${Number(widthOf(point).toPrecision(4))} m wide, and must be ${NARROWEST} to ${WIDEST} m.`,
    );
  }
  let latest = stated[0];
  const points = given.map((point) => {
    if (!Number.isNaN(widthOf(point))) latest = point;
    return widened({ ...point, left: latest.left, right: latest.right });
  });
  const blank = given.length - stated.length;
  const pinched = stated.filter((point) => widthOf(widened(point)) > widthOf(point));
  const notes = [
    blank > 0 && `Carried the width on through ${counted(blank, 'row')} without one.`,
    pinched.length > 0 &&
      `Widened the road at ${counted(pinched.length, 'point')} where it was too narrow, from row ${pinched[0].origin}.`,
  ];
  return { points, notes: notes.filter((note) => note !== false) };
}
