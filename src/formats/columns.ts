// Lists of whole numbers as bytes. The nearer to 0 they are, the less room they take.

const LONGEST_NUMBER_BYTES = 7;

export function joinBytes(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

/** Each value less the one before it, which `runningTotals` undoes. */
export function differences(values: readonly number[]): number[] {
  const steps = values.slice();
  for (let i = 1; i < steps.length; i++) steps[i] -= values[i - 1];
  return steps;
}

export function runningTotals(steps: readonly number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

/** Zigzag, then seven bits a byte. */
export function writeNumber(bytes: number[], value: number): number[] {
  let rest = value < 0 ? -2 * value - 1 : 2 * value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
  bytes.push(rest);
  return bytes;
}

/** Reads on through some bytes, and throws RangeError where they end too soon. */
export class NumberReader {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  next(): number {
    const { bytes } = this;
    let zigzag = 0;
    for (let i = 0, weight = 1; i < LONGEST_NUMBER_BYTES && this.at < bytes.length; i++) {
      zigzag += (bytes[this.at] % 128) * weight;
      if (bytes[this.at++] < 128) return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
      weight *= 128;
    }
    throw new RangeError('A number does not end.');
  }

  /** A count of things that follow, each of at least a byte. */
  count(): number {
    const count = this.next();
    if (count < 0 || count > this.bytes.length - this.at)
      throw new RangeError('A list does not end.');
    return count;
  }
}

/** Each column's length and numbers. */
export function columnBytes(columns: readonly (readonly number[])[]): Uint8Array {
  const bytes: number[] = [];
  for (const column of columns) {
    writeNumber(bytes, column.length);
    for (const value of column) writeNumber(bytes, value);
  }
  return new Uint8Array(bytes);
}

/** Puts the count of columns before their bytes, which may have been written in several parts. */
export const joinColumns = (count: number, parts: readonly Uint8Array[]): Uint8Array =>
  joinBytes([writeNumber([], count), ...parts]);

export const writeColumns = (columns: readonly (readonly number[])[]): Uint8Array =>
  joinColumns(columns.length, [columnBytes(columns)]);

export function readColumns(bytes: Uint8Array): number[][] {
  const reader = new NumberReader(bytes);
  const columns: number[][] = [];
  for (let left = reader.count(); left > 0; left--) {
    const column: number[] = [];
    for (let length = reader.count(); length > 0; length--) column.push(reader.next());
    columns.push(column);
  }
  return columns;
}
