// Works out what each column of a table holds: from its header, or else from its numbers.

import { BadInput } from '../../../formats/bad-input';
import { LIMITS } from '../../file';
import { median } from '../route';
import { FORMATS, quoted } from '../words';
import { readNumeral } from './numbers';
import { numeralsIn, type Row } from './table';

const HEADINGS = {
  x: /^(x|east|easting)$/,
  y: /^(y|north|northing)$/,
  latitude: /^(lat|latitude|latitud|latitudine|breitengrad)$/,
  longitude: /^(lon|lng|long|longitude|longitud|longitudine|längengrad)$/,
  width: /^(w|width|breite|largeur|ancho)$/,
  right: /^((w|width) (r|right)|right( w| width)?|wr)$/,
  left: /^((w|width) (l|left)|left( w| width)?|wl)$/,
};

export type Role = keyof typeof HEADINGS;

export interface Column {
  role: Role;
  index: number;
  metresPerUnit: number;
}

export interface Layout {
  /** The two coordinates, then any widths. */
  columns: Column[];
  header?: Row;
  /** The rows below the header or the title. */
  body: Row[];
  notes: string[];
}

const UNITS: [RegExp, number][] = [
  [/^(m|met(er|re)s?)$/, 1],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^cm$/, 0.01],
  [/^mm$/, 0.001],
  [/^(ft|feet|foot)$/, 0.3048],
  [/^(yd|yards?)$/, 0.9144],
];

const FILLER_WORDS =
  /^(pos|position|coord|coordinate|point|cent(er|re)|ref|world|utm|gps|wgs|deg|degrees?|decimal|dd|tr|track|road|total|half|in)$/;

function readHeading(cell: string, index: number): Column[] {
  const spaced = cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  const words: string[] = spaced.match(/\p{L}+/gu) ?? [];
  const unitOf = (word: string): number | undefined => UNITS.find(([it]) => it.test(word))?.[1];
  const core = words.filter((word) => !unitOf(word) && !FILLER_WORDS.test(word)).join(' ');
  const role = (Object.keys(HEADINGS) as Role[]).find((it) => HEADINGS[it].test(core));
  const halves = role === 'width' && words.includes('half') ? 2 : 1;
  return role
    ? [{ role, index, metresPerUnit: halves * (words.map(unitOf).find(Boolean) ?? 1) }]
    : [];
}

/** In order of preference. Beside a latitude, x and y may be anything, such as an accelerometer's. */
const COORDINATES: Role[][] = [
  ['longitude', 'latitude'],
  ['x', 'y'],
];
const WIDTHS: Role[][] = [['right', 'left'], ['width']];

const firstComplete = (sets: Role[][], columns: Column[]): Role[] | undefined =>
  sets.find((roles) => roles.every((role) => columns.some((column) => column.role === role)));

const isHeader = ({ cells }: Row): boolean =>
  firstComplete(COORDINATES, cells.flatMap(readHeading)) !== undefined;

function namedColumns({ cells, number }: Row): Column[] {
  const named = cells.flatMap(readHeading);
  const widths = firstComplete(WIDTHS, named) ?? [];
  const lone = named.find(({ role }) => role === 'left' || role === 'right');
  if (lone && widths.length === 0) {
    const other = lone.role === 'left' ? 'right' : 'left';
    throw new BadInput(`The header in row ${number} has a ${lone.role} width but no ${other} one.`);
  }
  return [...(firstComplete(COORDINATES, named) ?? []), ...widths].map((role) => {
    const [column, twin] = named.filter((it) => it.role === role);
    if (!twin) return column;
    throw new BadInput(
      `The header in row ${number} has two columns for ${role}, ${quoted(cells[column.index])} and ${quoted(cells[twin.index])}: keep one.`,
    );
  });
}

const ADD_A_HEADER = 'add a header such as "x,y,width" or "latitude,longitude"';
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
  const as = (roles: Role[], reading: string): Layout => ({
    columns: roles.map((role, i) => ({ role, index: found[i].index, metresPerUnit: 1 })),
    body,
    notes: [`There is no header, so the columns were read as ${reading}.`],
  });
  const isWidth = width >= min && width <= WIDEST_UNNAMED_METRES && Math.min(...extras) >= 1;
  if (found.length === 2) return as(['x', 'y'], 'x and y');
  if (found.length === 3 && isWidth) return as(['x', 'y', 'width'], 'x, y and width');
  if (found.length === 3 && (width < min || width > max)) {
    return as(['x', 'y'], 'x, y and elevation');
  }
  if (found.length === 4 && isWidth) {
    return as(['x', 'y', 'right', 'left'], 'x, y, right width and left width');
  }
  throw new BadInput(
    `It is not clear what the numbers in row ${body[0].number} are: ${ADD_A_HEADER}.`,
  );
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
    return {
      columns: namedColumns(rows[at]),
      header: rows[at],
      body: rows.slice(at + 1),
      notes: [],
    };
  }
  if (numbersAt < 0) {
    throw new BadInput(`The file has no coordinates in it: it must be ${FORMATS}.`);
  }
  const above = rows[numbersAt - 1];
  const isAsWide = above?.cells.filter(Boolean).length === rows[numbersAt].cells.length;
  if (!isAsWide) return guessLayout(rows.slice(numbersAt));
  // With a number in it, that row is a damaged point and will be refused as one.
  if (numeralsIn(above) > 0) return guessLayout(rows.slice(numbersAt - 1));
  throw new BadInput(
    `The header in row ${above.number}, ${quoted(above.cells.join(', '))}, names neither x and y nor latitude and longitude.`,
  );
}
