// Numbers as spreadsheets and people write them, in any locale.

import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { excerpt } from './words';

type Mark = '.' | ',';

/** A cell that holds a number. */
export interface Numeral {
  /** With a lone point or comma taken as the decimal mark. */
  value: number;
  mark: Mark | null;
  /** Like 1,234, which could as well be a whole number with its thousands parted. */
  isDoubtful: boolean;
}

const LONGEST_NUMBER = 64;
const PLAIN = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d*))?$/;
/** A unit, a point of the compass, or the apostrophe by which a spreadsheet marks text. */
const DRESSED = /^'?([NSEW]?)\s*(.*?)\s*(?:m|°)?\s*([NSEW]?)$/;

function readBare(text: string): Numeral | null {
  if (PLAIN.test(text)) {
    const mark = text.includes('.') ? '.' : text.includes(',') ? ',' : null;
    const value = Number(mark === ',' ? text.replace(',', '.') : text);
    return Number.isFinite(value) ? { value, mark, isDoubtful: DOUBTFUL.test(text) } : null;
  }
  const grouped = GROUPED.exec(text);
  if (!grouped) return null;
  const [, whole, separator, mark, fraction = ''] = grouped;
  const value = Number(`${whole.replaceAll(separator, '')}.${fraction}`);
  return { value, mark: mark === '.' || mark === ',' ? mark : null, isDoubtful: false };
}

/** Full-width digits, typeset dashes, and the accountant's (12) and 12-. */
const withPlainSigns = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');

export function readNumeral(cell: string): Numeral | null {
  if (cell.length > LONGEST_NUMBER) return null;
  const bare = readBare(cell);
  if (bare) return bare;
  const [, before = '', digits = '', after = ''] = DRESSED.exec(withPlainSigns(cell)) ?? [];
  const compass = before + after;
  const numeral = readBare(digits);
  if (!numeral || !compass) return numeral;
  if (compass.length > 1 || numeral.value < 0) return null;
  return 'SW'.includes(compass) ? { ...numeral, value: -numeral.value } : numeral;
}

/** For formats whose numbers never part their thousands. */
export const plainNumber = (text: string): number | null => readNumeral(text.trim())?.value ?? null;

/** With this share of bare hundreds, a table may well be all whole numbers. */
const WHOLE_SHARE = 0.1;

/**
 * Returns the way to settle each of a table's numerals. What 1,234 means is shown by the others:
 * beside 12,5 it is a little over one, and beside 12.5 over a thousand.
 */
export function settleMarks(
  numerals: readonly Numeral[],
): (numeral: Numeral, cell: string, row: number) => number {
  const marks = new Set(numerals.filter((it) => !it.isDoubtful).map(({ mark }) => mark));
  marks.delete(null);
  const hundreds = numerals.filter(({ mark, value }) => !mark && Math.abs(value) >= 100).length;
  const doubtfulMarks = new Set(numerals.filter((it) => it.isDoubtful).map(({ mark }) => mark));
  const isUnclear =
    marks.size === 0
      ? doubtfulMarks.size > 1 || hundreds > WHOLE_SHARE * numerals.length
      : marks.size > 1;
  return ({ value, mark, isDoubtful }, cell, row) => {
    if (!isDoubtful) return value;
    const thousands = Math.round(value * 1000);
    if (!isUnclear) return marks.size === 0 || marks.has(mark) ? value : thousands;
    const readings = { decimal: String(value), thousands: String(thousands) };
    throw new BadInput(message('import.unclearMark', { row, found: excerpt(cell), ...readings }));
  };
}
