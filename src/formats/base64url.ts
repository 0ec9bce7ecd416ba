// This layer compiles without the browser's and Node's own encoders.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function regroup(values: Iterable<number>, fromBits: number, toBits: number): number[] {
  const groups: number[] = [];
  let [pending, bits] = [0, 0];
  for (const value of values) {
    pending = (pending << fromBits) | value;
    for (bits += fromBits; bits >= toBits; pending &= (1 << bits) - 1) {
      groups.push(pending >> (bits -= toBits));
    }
  }
  // Bits left over fill a last digit, but are no byte.
  if (bits > 0 && toBits < fromBits) groups.push(pending << (toBits - bits));
  return groups;
}

export const toBase64Url = (bytes: Uint8Array): string =>
  regroup(bytes, 8, 6)
    .map((value) => DIGITS[value])
    .join('');

/** Null if the text has a character that is no digit. */
export function fromBase64Url(text: string): Uint8Array | null {
  const values = [...text].map((digit) => DIGITS.indexOf(digit));
  return values.includes(-1) ? null : Uint8Array.from(regroup(values, 6, 8));
}
