import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { centreOf, checkPosition, projectionAround } from '../project';
import { checkPointCount, median, scaled, type Route, type RoutePoint } from '../route';
import { excerpt } from '../words';
import { findLayout, type Layout } from './columns';
import type { Column } from './headings';
import { measureScale } from './scale';
import { readNumeral, settleMarks, type Numeral } from '../numbers';
import { numeralsIn, readTable, type Row } from './rows';
import { settleWidths } from './widths';

/** A spreadsheet's errors, such as #N/A and #REF!, are bad cells rather than comments. */
const COMMENT = /^(#(?![A-Z/0]+[!?]|N\/A|#+$)|\/\/|%)/;

/** Under its header a logger lists units, sources, or the numbers of its channels. */
const MOST_ROWS_OF_UNITS = 4;
/** What a logger writes for a position while it has no fix. */
const NO_FIX = /^(|nan|null|none|-)$/i;

/** The rows that are meant as points: not comments, repeats of the header, or notes at the foot. */
function pointRows({ body, header, columns }: Layout): Row[] {
  const heading = header?.cells.join();
  const coordinates = ({ cells }: Row): string[] =>
    columns.slice(0, 2).map(({ index }) => cells[index] ?? '');
  const isInDegrees = columns[0].role !== 'x';
  const hasNoFix = (cell: string): boolean =>
    NO_FIX.test(cell) || (isInDegrees && readNumeral(cell)?.value === 0);
  const isUnits = (row: Row, i: number): boolean =>
    !coordinates(row).some(readNumeral) ||
    (i > 0 &&
      row.cells.every((cell, k) => cell === '' || Number(cell) === Number(row.cells[1]) + k - 1));
  const top = header ? body.slice(0, MOST_ROWS_OF_UNITS + 1) : [];
  const rows = body
    .slice(
      Math.max(
        0,
        top.findIndex((row, i) => !isUnits(row, i)),
      ),
    )
    .filter(
      (row) =>
        !coordinates(row).every(hasNoFix) &&
        !COMMENT.test(row.cells[0]) &&
        row.cells.join() !== heading,
    );
  const isNote = (row: Row): boolean => numeralsIn(row) === 0 && row.cells.length === 1;
  const kept = rows.slice(0, rows.findLastIndex((row) => !isNote(row)) + 1);
  // A logger that is switched off stops in the middle of a row.
  const [before, last] = kept.slice(-2).map(({ cells }) => cells.length);
  const isCutOff = last < before && last <= Math.max(columns[0].index, columns[1].index) + 1;
  return isCutOff && isInDegrees ? kept.slice(0, -1) : kept;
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
  const counts = { row: long.number, count: long.cells.length, expected };
  throw new BadInput(message('import.cellCount', counts));
}

/** Null for a width that is left blank. */
function numeralAt({ cells, number }: Row, { index, role }: Column, slot: number): Numeral | null {
  const cell = cells[index] ?? '';
  const numeral = readNumeral(cell);
  if (numeral || (cell === '' && slot >= 2)) return numeral;
  const place = message('import.place', { numbering: 'row', origin: number });
  if (cell === '') throw new BadInput(message('import.valueMissing', { role, place }));
  throw new BadInput(message('import.notANumber', { role, place, found: excerpt(cell) }));
}

function readValues(rows: Row[], columns: Column[]): number[][] {
  const numerals = rows.map((row) => columns.map((column, slot) => numeralAt(row, column, slot)));
  const settle = settleMarks(numerals.flat().filter((numeral) => numeral !== null));
  return rows.map(({ cells, number }, i) =>
    columns.map(({ index, perUnit }, slot) => {
      const numeral = numerals[i][slot];
      return numeral ? settle(numeral, cells[index], number) * (perUnit ?? 1) : NaN;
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
  // Nobody races where the equator meets Greenwich: that is a shape fitted into a square of 1.
  const isUnitSquare = Math.abs(first.x) <= 1 && Math.abs(first.y) <= 1;
  if (!moves || isUnitSquare || !points.every(isNear)) return;
  throw new BadInput(message('import.unnamedDegrees', { row: first.origin }));
}

export function readCsv(text: string): Route {
  const layout = findLayout(readTable(text));
  const { columns, header } = layout;
  const rows = pointRows(layout);
  checkPointCount(rows.length);
  if (rows.length === 0) throw new BadInput(message('import.onlyHeader'));
  checkCellCounts(rows, header);
  const share = columns.length === 3 ? 0.5 : 1;
  const given = readValues(rows, columns).map(([x, y, right = 0, left = right], i) => ({
    x,
    y,
    left: left * share,
    right: right * share,
    origin: rows[i].number,
  }));
  const road = columns.length > 2 ? settleWidths(given) : { points: given, notes: [] };
  const { points } = road;
  const skipped = layout.body.length - rows.length;
  const notes = [...layout.notes, ...road.notes];
  if (skipped > 0) notes.push(message('import.skippedRows', { count: skipped }));
  const route: Route = {
    ...road,
    numbering: 'row',
    source: 'survey',
    ends: 'loose',
    name: layout.title,
    notes,
  };
  if (columns[0].role !== 'x') return { ...route, source: 'recording', points: inMetres(points) };
  if (columns[0].perUnit !== null) return { ...route, hasUnits: true };
  const scale = measureScale(layout, rows, points);
  if (scale === null) refuseUnnamedDegrees(points);
  if (scale === null || scale === 1) return { ...route, hasUnits: scale === 1 };
  notes.push(message('import.scaleSettled', { metres: scale }));
  return { ...route, source: 'recording', points: scaled(points, scale) };
}
