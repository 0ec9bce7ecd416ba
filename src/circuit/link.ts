// A circuit in the fragment of an address. docs/replays.md gives the layout.

import * as v from 'valibot';
import { BadInput } from '../formats/bad-input';
import {
  bareAddress,
  MOST_CODE_CHARACTERS,
  readCode,
  withoutStrays,
  writeCode,
} from '../formats/link-code';
import { message } from '../formats/message';
import { differences, runningTotals } from '../formats/columns';
import { parseWith } from '../formats/schema';
import {
  CIRCUIT_FORMAT,
  CIRCUIT_VERSION,
  parseCircuitFile,
  ROAD_SURFACES,
  type CircuitFile,
  type CircuitPoint,
} from './file';
import { CIRCUIT_FRAGMENT, isPublicId } from './ids';

const LINK = message('link.circuit');
const VERSION = 1;
const MEASURES = ['x', 'y', 'width', 'left', 'right'] as const;
/** Steps to the metre. The coarsest that loses nothing is used, since a circuit's key must survive. */
const UNITS = [100, 1000];

/** One that every game can build travels as its id. */
export type SharedCircuit = { kind: 'id'; id: string } | { kind: 'file'; file: CircuitFile };

const Head = v.looseObject({ unit: v.optional(v.picklist(UNITS)) });

function codeOf({ points, name, theme, runoff, gates, scenery }: CircuitFile): string {
  const settings = { name, theme, runoff, gates, scenery };
  const measures = MEASURES.map((field) => points.map((point) => point[field] ?? 0));
  const unit = UNITS.find((steps) =>
    measures.flat().every((metres) => Object.is(Math.round(metres * steps) / steps + 0, metres)),
  );
  if (!unit) return writeCode(VERSION, { head: { ...settings, points }, columns: [] });
  const columns = [
    ...measures.map((column) => differences(column.map((metres) => Math.round(metres * unit)))),
    points.map(({ surface }) => (surface ? 1 + ROAD_SURFACES.indexOf(surface) : 0)),
  ];
  return writeCode(VERSION, { head: { ...settings, unit }, columns });
}

/** `page` is the game's address. Throws BadInput for a circuit too large for any link. */
export function circuitLink(page: string, shared: SharedCircuit): string {
  const start = bareAddress(page) + CIRCUIT_FRAGMENT;
  if (shared.kind === 'id') return start + shared.id;
  const code = codeOf(shared.file);
  if (code.length <= MOST_CODE_CHARACTERS) return start + code;
  throw new BadInput(message('link.tooManyPoints', { circuit: shared.file.name }));
}

/** Whatever is missing or out of range is left for the circuit's own schema to name. */
function pointsIn(columns: number[][], unit: number): Partial<CircuitPoint>[] {
  const [xs, ys, ...widths] = MEASURES.map((_, i) => runningTotals(columns[i] ?? []));
  return xs.map((x, i) => {
    const point: Partial<CircuitPoint> = { x: x / unit, y: ys[i] / unit };
    widths.forEach((column, k) => column[i] && (point[MEASURES[k + 2]] = column[i] / unit));
    const surface = ROAD_SURFACES[columns[MEASURES.length]?.[i] - 1];
    return surface ? { ...point, surface } : point;
  });
}

/** Throws BadInput for a link that is cut off, altered or too large. */
export function readCircuitLink(fragment: string): SharedCircuit {
  const code = withoutStrays(fragment.slice(CIRCUIT_FRAGMENT.length));
  if (isPublicId(code)) return { kind: 'id', id: code };
  if (/^[a-z][\w-]{0,79}$/.test(code)) {
    throw new BadInput(message('circuit.notInGame', { subject: LINK, id: code }));
  }
  const { head, columns } = readCode(LINK, code, VERSION);
  const { unit, ...settings } = parseWith(LINK, Head, head);
  const points = unit ? { points: pointsIn(columns, unit) } : {};
  const json = { format: CIRCUIT_FORMAT, version: CIRCUIT_VERSION, ...settings, ...points };
  return { kind: 'file', file: parseCircuitFile(json) };
}
