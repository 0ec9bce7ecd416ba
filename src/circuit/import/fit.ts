import { BadInput } from '../../formats/bad-input';
import { message, type Message } from '../../formats/message';
import { CIRCUIT_FORMAT, CIRCUIT_VERSION, LIMITS, parseCircuitFile } from '../file';
import type { CircuitFile, CircuitPoint } from '../file';
import { apart } from '../spline';
import { preview } from './adjust';
import type { Draft } from './draft';
import { type Repaired, type Route, type RoutePoint } from './route';
import { toMillimetre } from './words';

/** For a file with no widths: that of a modern circuit, or the first below it that has room. */
const DEFAULT_WIDTHS_METRES = [12, 9, 7];

function circuitPoint(point: RoutePoint, route: Route, defaultWidth: number): CircuitPoint {
  // A survey's own figures pass untouched. Only those that were computed are this long.
  const tidy = (metres: number): number =>
    route.source === 'survey' ? Number(metres.toFixed(9)) : toMillimetre(metres);
  const [x, y, left, right] = [point.x, point.y, point.left, point.right].map(tidy);
  if (left === right) return { x, y, width: tidy(2 * point.left) || defaultWidth };
  // Sides that were widened to the least width may add up to a hair under it.
  return { x, y, left, right: left + right < LIMITS.widthMetres.min ? right + 0.001 : right };
}

/** The compiler names a place by its coordinates, which the player knows better by its row. */
function inFileTerms(refusal: BadInput, { numbering }: Route, points: RoutePoint[]): BadInput {
  const { key, values } = refusal.fact;
  const at = (values?.place as Message | undefined)?.values as
    Record<'x' | 'y', number> | undefined;
  if (!at) return refusal;
  const { origin } = points.reduce((a, b) => (apart(b, at) < apart(a, at) ? b : a));
  return new BadInput({
    key,
    values: { ...values, place: message('place.inFile', { numbering, origin }) },
  });
}

/** Lays a road along a repaired route. Throws BadInput where the compiler would. */
export function fitRoad(route: Route, { points, notes }: Repaired, name: string): Draft {
  const fileAt = (width: number): CircuitFile => {
    const file = parseCircuitFile({
      format: CIRCUIT_FORMAT,
      version: CIRCUIT_VERSION,
      name,
      points: points.map((point) => circuitPoint(point, route, width)),
    });
    preview(file);
    return file;
  };
  const hasWidths = points[0].left > 0;
  for (let attempt = 0; ; attempt++) {
    const width = DEFAULT_WIDTHS_METRES[attempt];
    try {
      const assumed = hasWidths ? [] : [`The file gives no width, so the road is ${width} m wide.`];
      return { file: fileAt(width), repairs: [...notes, ...assumed] };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const isLast = hasWidths || attempt === DEFAULT_WIDTHS_METRES.length - 1;
      if (isLast) throw inFileTerms(error, route, points);
    }
  }
}
