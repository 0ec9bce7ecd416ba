import { BadInput } from '../../../formats/bad-input';
import { centreOf, checkPosition, projectionAround } from '../project';
import { checkPointCount, median, type Repaired, type Route, type RoutePoint } from '../route';
import { counted, quoted } from '../words';
import { findLayout, type Column, type Layout } from './columns';
import { readNumeral, settleMarks, type Numeral } from './numbers';
import { numeralsIn, readTable, type Row } from './table';
import { settleWidths } from './widths';

/** A spreadsheet's errors, such as #N/A and #REF!, are bad cells rather than comments. */
const COMMENT = /^(#(?![A-Z/0]+[!?]|N\/A|#+$)|\/\/|%)/;

/** The rows that are meant as points: not comments, repeats of the header, or notes at the foot. */
function pointRows({ body, header, columns }: Layout): Row[] {
  const [first, second] = columns;
  const heading = header?.cells.join();
  const rows = body.filter(
    ({ cells }) =>
      (cells[first.index] || cells[second.index]) &&
      !COMMENT.test(cells[0]) &&
      cells.join() !== heading,
  );
  const isNote = (row: Row): boolean => numeralsIn(row) === 0 && row.cells.length === 1;
  // Under the header there may be a row of units, or of dashes.
  const isUnits = (row?: Row): boolean =>
    row?.cells.every((it) => /^(|m|deg|°|-+)$/.test(it.replace(/[[\]()]/g, ''))) ?? false;
  return rows.slice(isUnits(rows[0]) ? 1 : 0, rows.findLastIndex((row) => !isNote(row)) + 1);
}

/** A decimal comma in a file of commas splits its number, and shifts every cell after it. */
function checkCellCounts(rows: Row[], header: Row | undefined): void {
  const usual = median(rows.map(({ cells }) => cells.length));
  const isSplit = ({ cells }: Row): boolean => cells.every((cell) => /^[+-]?\d+$/.test(cell));
  const expected = header?.cells.length ?? usual;
  const long = rows.find(
    (row) =>
      row.cells.slice(expected).some(readNumeral) && (row.cells.length > usual || isSplit(row)),
  );
  if (!long) return;
  throw new BadInput(
    `Row ${long.number} has ${long.cells.length} cells where ${expected} are expected: check for a comma inside a number.`,
  );
}

/** Null for a width that is left blank. */
function numeralAt({ cells, number }: Row, { index, role }: Column, slot: number): Numeral | null {
  const cell = cells[index] ?? '';
  const numeral = readNumeral(cell);
  if (numeral || (cell === '' && slot >= 2)) return numeral;
  const what = role === 'left' || role === 'right' ? `${role} width` : role;
  const fault = cell === '' ? 'is missing' : `is ${quoted(cell)}, which is not a number`;
  throw new BadInput(`The ${what} in row ${number} ${fault}.`);
}

function readValues(rows: Row[], columns: Column[]): number[][] {
  const numerals = rows.map((row) => columns.map((column, slot) => numeralAt(row, column, slot)));
  const settle = settleMarks(numerals.flat().filter((numeral) => numeral !== null));
  return rows.map(({ cells, number }, i) =>
    columns.map(({ index, metresPerUnit }, slot) => {
      const numeral = numerals[i][slot];
      return numeral ? settle(numeral, cells[index], number) * metresPerUnit : NaN;
    }),
  );
}

function inMetres(points: RoutePoint[]): RoutePoint[] {
  const positions = points.map(({ x, y }) => ({ longitude: x, latitude: y }));
  positions.forEach((position, i) => checkPosition(position, 'row', points[i].origin));
  const toMetres = projectionAround(centreOf(positions));
  return points.map((point, i) => ({ ...point, ...toMetres(positions[i]) }));
}

/** No lap in metres fits in a square of 1, and which axis is latitude cannot be told. */
function refuseUnnamedDegrees(points: RoutePoint[]): void {
  const [first] = points;
  const isNear = ({ x, y }: RoutePoint): boolean =>
    Math.abs(x - first.x) < 1 && Math.abs(y - first.y) < 1 && Math.abs(x) + Math.abs(y) < 450;
  const moves = points.some(({ x, y }) => x !== first.x || y !== first.y);
  if (!moves || !points.every(isNear)) return;
  throw new BadInput(
    `The numbers from row ${first.origin} on look like degrees, not metres: name their columns "latitude" and "longitude" in a header.`,
  );
}

export function readCsv(text: string): Route {
  const layout = findLayout(readTable(text));
  const { columns, header } = layout;
  const rows = pointRows(layout);
  checkPointCount(rows.length);
  if (rows.length === 0) throw new BadInput('The file has a header, but no points under it.');
  checkCellCounts(rows, header);
  const share = columns.length === 3 ? 0.5 : 1;
  const given = readValues(rows, columns).map(([x, y, right = 0, left = right], i) => ({
    x,
    y,
    left: left * share,
    right: right * share,
    origin: rows[i].number,
  }));
  const { points, notes }: Repaired =
    columns.length > 2 ? settleWidths(given) : { points: given, notes: [] };
  const skipped = layout.body.length - rows.length;
  if (skipped > 0) notes.push(`Skipped ${counted(skipped, 'row')} with no point.`);
  const common = { numbering: 'row' as const, notes: [...layout.notes, ...notes] };
  if (columns[0].role !== 'x') return { ...common, source: 'map', points: inMetres(points) };
  refuseUnnamedDegrees(points);
  return { ...common, source: 'survey', points };
}
