export const FORMATS = 'CSV, GeoJSON, GPX, KML or a circuit of this game';

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const distanceInWords = (metres: number): string =>
  metres < 1000 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(1)} km`;

const LONGEST_QUOTE = 30;

/** A piece of the file, fit for a one-line message. */
export function quoted(text: string): string {
  const plain = text.replace(/[\p{C}\s]+/gu, ' ').trim();
  return `"${plain.length > LONGEST_QUOTE ? `${plain.slice(0, LONGEST_QUOTE)}…` : plain}"`;
}

/** Keeps computed coordinates short in an exported file. Adding 0 turns -0 into 0, as JSON would. */
export const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;
