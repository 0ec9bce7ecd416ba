import { BadInput } from '../../formats/bad-input';
import { message, type Message } from '../../formats/message';
import { CIRCUIT_FORMAT, CIRCUIT_VERSION, LIMITS, parseCircuitFile } from '../file';
import type { CircuitFile, CircuitPoint } from '../file';
import { apart } from '../spline';
import { preview } from './adjust';
import { attempt } from './attempt';
import type { Draft } from './draft';
import { type Repaired, type Route, type RoutePoint } from './route';
import { toMillimetre } from './words';

/** For a file with no widths: that of a modern circuit, or the first below it that has room. */
const DEFAULT_WIDTHS_METRES = [12, 9, 7];
/** A model's corners are close together, so its road is widened no further than cars need. */
const MODEL_WIDTHS_METRES = [7, LIMITS.widthMetres.min];

/** `width` stands in for the point's own. */
function circuitPoint(point: RoutePoint, route: Route, width: number | null): CircuitPoint {
  // A survey's own figures pass untouched. Only those that were computed are this long.
  const tidy = (metres: number): number =>
    route.source === 'survey' ? Number(metres.toFixed(9)) : toMillimetre(metres);
  const [x, y, left, right] = [point.x, point.y, point.left, point.right].map(tidy);
  if (width !== null || left === right) return { x, y, width: width ?? tidy(2 * point.left) };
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
  const place = message('place.inFile', { numbering, origin });
  return new BadInput(message(key, { ...values, place }));
}

export type Fitted = Pick<Draft, 'file' | 'repairs' | 'lengthMetres' | 'outline'>;

/** Lays a road along a repaired route. Throws BadInput where the compiler would. */
export function fitRoad(route: Route, { points, notes }: Repaired, name: string): Fitted {
  const { modelWidthMetres: given } = route;
  const fitAt = (width: number | null): Fitted => {
    const file: CircuitFile = parseCircuitFile({
      format: CIRCUIT_FORMAT,
      version: CIRCUIT_VERSION,
      name,
      points: points.map((point) => circuitPoint(point, route, width)),
    });
    const { lengthMetres, outline } = preview(file).summary;
    if (width === null) return { file, lengthMetres, outline, repairs: notes };
    const assumed = given
      ? message('import.modelWidened', { given, width })
      : message('import.widthAssumed', { width });
    return { file, lengthMetres, outline, repairs: [...notes, assumed] };
  };
  const widths = given ? MODEL_WIDTHS_METRES : points[0].left > 0 ? [null] : DEFAULT_WIDTHS_METRES;
  for (let i = 0; ; i++) {
    const fitted = attempt(() => fitAt(widths[i]));
    if (!(fitted instanceof BadInput)) return fitted;
    if (i === widths.length - 1) throw inFileTerms(fitted, route, points);
  }
}
