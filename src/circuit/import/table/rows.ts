import papa from 'papaparse/papaparse.min.js';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { LIMITS } from '../../file';
import { checkPointCount } from '../route';
import { readNumeral } from '../numbers';

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
}

/** On a tie the earlier wins, since a comma may be a decimal mark. */
const DELIMITERS = ['\t', ';', '|', ' ', ','];
const SAMPLE_CHARACTERS = 30_000;
/** Room for titles and comments, beyond which there must be too many points. */
const SPARE_ROWS = 1000;

export const numeralsIn = ({ cells }: Row): number => cells.filter(readNumeral).length;

/** Columns lined up with spaces have runs of them. A unit in brackets stays with its heading. */
const singleSpaced = (text: string): string =>
  text.replace(/[^\S\n]+/g, ' ').replace(/^([#%] )| (?=[([])|^ /gm, (found) => found.trim());

function split(text: string, delimiter: string): { rows: Row[]; badQuoteRow?: number } {
  const rows: Row[] = [];
  let number = 0;
  let badQuoteRow: number | undefined;
  papa.parse(delimiter === ' ' ? singleSpaced(text) : text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      number++;
      if (errors.length > 0 && data.some((cell) => cell.includes('\n'))) badQuoteRow ??= number;
      // The parser leaves the quotes on a cell that follows a space.
      const cells = data.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0) rows.push({ number, cells });
      if (rows.length > LIMITS.points.max + SPARE_ROWS) checkPointCount(rows.length);
    },
  });
  return { rows, badQuoteRow };
}

/** The right delimiter yields the most numbers, and the fewest other scraps. */
function merit(sample: string, delimiter: string): number {
  return split(sample, delimiter).rows.reduce((sum, row) => {
    const numerals = numeralsIn(row);
    return numerals < 2 ? sum : sum + numerals + numerals / row.cells.filter(Boolean).length;
  }, 0);
}

/** The rows that hold anything. */
export function readTable(file: string): Row[] {
  // Old DOS programs end a file with Ctrl-Z, and pasted text brings zero-width marks.
  const text = file
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\x1a', '')
    // RaceCapture's headings are "Name"|"unit"|least|most|rate, which is not valid CSV.
    .replace(/"\|"([^"\n]{0,20})"(\|[-\d.]{1,20}){3}/g, ' ($1)"');
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const merits = DELIMITERS.map((delimiter) => merit(sample, delimiter));
  const best = Math.max(...merits);
  const { rows, badQuoteRow } = split(text, best > 0 ? DELIMITERS[merits.indexOf(best)] : ',');
  if (badQuoteRow) throw new BadInput(message('import.openQuote', { row: badQuoteRow }));
  return rows;
}
