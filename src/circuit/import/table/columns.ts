// Works out what each column of a table holds: from its header, or else from its numbers.

import { BadInput } from '../../../formats/bad-input';
import { message, type Message, type MessageKey } from '../../../formats/message';
import { LIMITS } from '../../file';
import { median } from '../route';
import { excerpt } from '../words';
import { readNumeral } from '../numbers';
import { readHeading, type Column, type Role } from './headings';
import { numeralsIn, type Row } from './rows';

export interface Layout {
  /** The two coordinates, then any widths. */
  columns: Column[];
  header?: Row;
  /** The row under the header, where it holds no point. */
  units?: Row;
  /** The rows below the header or the title. */
  body: Row[];
  /** The circuit's name, from a logger's title block. */
  title?: string;
  notes: Message[];
}

/** Beside a latitude, x and y may be anything, such as an accelerometer's. */
const COORDINATES: Role[][] = [
  ['longitude', 'latitude'],
  ['x', 'y'],
];
const WIDTHS: Role[][] = [['right', 'left'], ['width']];

/** The first set of roles that all have a column with that prefix, as those columns. */
const firstComplete = (sets: Role[][], columns: Column[], prefix = ''): Column[][] | undefined =>
  sets
    .map((roles) =>
      roles.map((role) => columns.filter((it) => it.role === role && it.prefix === prefix)),
    )
    .find((set) => set.every(({ length }) => length > 0));

/** A latitude that is spelt out is one whatever its prefix, but "lat" may be short for lateral. */
function coordinatesIn({ cells }: Row, columns: Column[]): Column[][] | undefined {
  const prefixed = (sets: Role[][], among: Column[]): Column[][] | undefined =>
    among.map(({ prefix }) => firstComplete(sets, among, prefix)).find(Boolean);
  const spelt = columns.filter(({ index }) => /itud(?!inal)/i.test(cells[index]));
  const inDegrees = COORDINATES.slice(0, 1);
  return (
    firstComplete(inDegrees, columns) ??
    prefixed(inDegrees, spelt) ??
    firstComplete(COORDINATES, columns) ??
    prefixed(inDegrees, columns) ??
    prefixed(COORDINATES, columns)
  );
}

/** No logger has more channels. */
const MOST_COLUMNS = 1000;

const headingsIn = ({ cells }: Row, units?: Row): Column[] =>
  cells.slice(0, MOST_COLUMNS).flatMap((cell, i) => readHeading(cell, i, units?.cells[i]));

const isHeader = (row: Row): boolean => coordinatesIn(row, headingsIn(row)) !== undefined;

function namedColumns(header: Row, units: Row | undefined): Column[] {
  const { cells, number: row } = header;
  const named = headingsIn(header, units);
  const widths = firstComplete(WIDTHS, named) ?? [];
  const lone = named.find(({ role }) => role === 'left' || role === 'right');
  if (lone && widths.length === 0) {
    throw new BadInput(message('import.loneWidth', { row, side: lone.role }));
  }
  return [...(coordinatesIn(header, named) ?? []), ...widths].map(([column, twin]) => {
    const { role, index } = column;
    // A logger with two receivers lists both, and either shows the lap.
    if (!twin || role === 'latitude' || role === 'longitude') return column;
    const [first, second] = [index, twin.index].map((it) => excerpt(cells[it]));
    throw new BadInput(message('import.twinColumns', { row, role, first, second }));
  });
}

const TITLES = [/^(venue|track( name)?|circuit)$/i, /^session( title)?$/i];

const titleIn = (block: Row[]): string | undefined =>
  TITLES.map((key) => block.find(({ cells }) => key.test(cells[0]))?.cells[1]).find(Boolean);

/** An unnamed column of larger numbers is as likely to be elevation. */
const WIDEST_UNNAMED_METRES = 40;
const SAMPLE_ROWS = 2000;
const MOST_UNNAMED_COLUMNS = 64;

/** The columns that are mostly numbers, other than one that only counts the rows. */
function numberColumns(body: Row[]): { index: number; typical: number }[] {
  const sample = body.slice(0, SAMPLE_ROWS);
  const count = Math.min(MOST_UNNAMED_COLUMNS, median(sample.map(({ cells }) => cells.length)));
  return Array.from({ length: count }).flatMap((_, index) => {
    const values = sample.flatMap(({ cells }) => readNumeral(cells[index] ?? '')?.value ?? []);
    const counts = count > 2 && values.every((value, i) => value === values[0] + i);
    return counts || values.length < sample.length / 2 ? [] : [{ index, typical: median(values) }];
  });
}

function guessLayout(body: Row[]): Layout {
  const found = numberColumns(body);
  const extras = found.slice(2).map(({ typical }) => typical);
  const width = extras.reduce((sum, metres) => sum + metres, 0);
  const { min, max } = LIMITS.widthMetres;
  const as = (roles: Role[], reading: MessageKey): Layout => ({
    columns: roles.map((role, i) => ({ role, index: found[i].index, perUnit: null, prefix: '' })),
    body,
    notes: [message(reading)],
  });
  const isWidth = width >= min && width <= WIDEST_UNNAMED_METRES && Math.min(...extras) >= 1;
  if (found.length === 2) return as(['x', 'y'], 'import.readAsXY');
  if (found.length === 3 && isWidth) return as(['x', 'y', 'width'], 'import.readAsWidth');
  if (found.length === 3 && (width < min || width > max)) {
    return as(['x', 'y'], 'import.readAsElevation');
  }
  if (found.length === 4 && isWidth) {
    return as(['x', 'y', 'right', 'left'], 'import.readAsSides');
  }
  throw new BadInput(message('import.unclearColumns', { row: body[0].number }));
}

/** A title, or a logger's list of settings, is never longer than this. */
const MOST_ROWS_ABOVE_HEADER = 200;

export function findLayout(rows: Row[]): Layout {
  // A title may mention x and y too, so the header is the last such row above the numbers.
  const top = rows.slice(0, MOST_ROWS_ABOVE_HEADER);
  const firstHeader = top.findIndex(isHeader);
  const numbersAt = rows.findIndex((row, i) => i > firstHeader && numeralsIn(row) >= 2);
  if (firstHeader >= 0) {
    const at = top.findLastIndex((row, i) => (i < numbersAt || i === firstHeader) && isHeader(row));
    const [header, body] = [rows[at], rows.slice(at + 1)];
    const units = body[0] && numeralsIn(body[0]) < 2 ? body[0] : undefined;
    const title = titleIn(rows.slice(0, at));
    return { columns: namedColumns(header, units), header, units, body, title, notes: [] };
  }
  if (numbersAt < 0) {
    throw new BadInput(message('import.noCoordinates'));
  }
  const above = rows[numbersAt - 1];
  const isAsWide = above?.cells.filter(Boolean).length === rows[numbersAt].cells.length;
  if (!isAsWide) return guessLayout(rows.slice(numbersAt));
  // With a number in it, that row is a damaged point and will be refused as one.
  if (numeralsIn(above) > 0) return guessLayout(rows.slice(numbersAt - 1));
  const found = excerpt(above.cells.join(', '));
  throw new BadInput(message('import.unknownHeader', { row: above.number, found }));
}
