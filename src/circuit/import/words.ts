import { message, type Message } from '../../formats/message';
import { LIMITS } from '../file';

export const distance = (metres: number): Message =>
  metres < 999.5
    ? message('import.metres', { metres: Math.round(metres) })
    : message('import.kilometres', { kilometres: metres / 1000 });

const LONGEST_EXCERPT = 30;

/** A piece of the file, fit for a one-line message. */
export function excerpt(text: string, longest = LONGEST_EXCERPT): string {
  const plain = text.replace(/[\p{C}\s]+/gu, ' ').trim();
  return plain.length > longest ? `${plain.slice(0, longest)}…` : plain;
}

/** One line of plain text, without the marks that would turn the words after it round. */
export function tidyName(name = ''): string {
  const plain = name
    .normalize()
    .replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
  return plain
    .slice(0, LIMITS.nameLength)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** Keeps computed coordinates short in an exported file. Adding 0 turns -0 into 0, as JSON would. */
export const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;
