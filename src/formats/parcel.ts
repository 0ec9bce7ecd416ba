// The compressed, checked container of replays and ghosts. docs/replays.md gives its layout.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fingerprint } from '../../systems/model/fingerprint';
import { BadInput } from './bad-input';
import { message, type Wording } from './message';

export interface Parcel {
  /** JSON, in which -0, NaN and the infinities survive too. */
  head: unknown;
  /** Lists of whole numbers. The nearer to 0 they are, the less room they take. */
  columns: number[][];
}

/** The compressed size, then the checksum. */
const PREFIX_BYTES = 8;
/** Deflate expands at most about a thousandfold, so a limit is overshot by no more than 4 MB. */
const CHUNK_BYTES = 4096;
const LONGEST_NUMBER_BYTES = 7;

export function joinBytes(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

/** Each value less the one before it, which `runningTotals` undoes. */
export const differences = (values: readonly number[]): number[] =>
  values.map((value, i) => value - (i > 0 ? values[i - 1] : 0));

export function runningTotals(steps: readonly number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

// JSON would write these as 0 or null, and a race's hash can tell the difference.
function spellNumber(_: string, value: unknown): unknown {
  if (Object.is(value, -0)) return { $number: '-0' };
  return typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
}

const readNumber = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && '$number' in value ? Number(value.$number) : value;

/** Zigzag, then seven bits a byte. */
function varints(values: readonly number[]): number[] {
  const bytes: number[] = [];
  for (const value of values) {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  }
  return bytes;
}

function readBody(body: Uint8Array): Parcel {
  let at = 0;
  const next = (): number => {
    let zigzag = 0;
    for (let i = 0, weight = 1; i < LONGEST_NUMBER_BYTES && at < body.length; i++, weight *= 128) {
      zigzag += (body[at] % 128) * weight;
      if (body[at++] < 128) return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    }
    throw new RangeError('A number does not end.');
  };
  const nextCount = (): number => {
    const count = next();
    if (count < 0 || count > body.length - at) throw new RangeError('A list does not end.');
    return count;
  };
  const headBytes = nextCount();
  const head: unknown = JSON.parse(strFromU8(body.subarray(at, (at += headBytes))), readNumber);
  const list = <Item>(item: () => Item): Item[] => Array.from({ length: nextCount() }, item);
  return { head, columns: list(() => list(next)) };
}

const checksum = (bytes: Uint8Array): number => parseInt(fingerprint([bytes]), 16);

export function pack({ head, columns }: Parcel): Uint8Array<ArrayBuffer> {
  const json = strToU8(JSON.stringify(head, spellNumber));
  const lists = columns.flatMap((column) => [varints([column.length]), varints(column)]);
  const body = joinBytes([varints([json.length]), json, varints([columns.length]), ...lists]);
  const packed = deflateSync(body, { level: 9 });
  const prefix = new DataView(new ArrayBuffer(PREFIX_BYTES));
  prefix.setUint32(0, packed.length);
  prefix.setUint32(4, checksum(packed));
  return joinBytes([new Uint8Array(prefix.buffer), packed]);
}

function inflateWithin(subject: Wording, packed: Uint8Array, mostBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    if (size > mostBytes) {
      throw new BadInput(message('file.unpacksTooLarge', { subject, megabytes: mostBytes / 1e6 }));
    }
  }
  return joinBytes(chunks);
}

/** `subject` is what a complaint calls it, and `mostBytes` the limit on its unpacked size. */
export function unpack(subject: Wording, bytes: Uint8Array, mostBytes: number): Parcel {
  const packed = bytes.subarray(PREFIX_BYTES);
  const prefix = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const intact = packed.length > 0 && prefix.getUint32(4) === checksum(packed);
  if (!intact && (packed.length === 0 || packed.length < prefix.getUint32(0))) {
    throw new BadInput(message('file.cutOff', { subject }));
  }
  if (!intact || packed.length !== prefix.getUint32(0)) {
    throw new BadInput(message('file.badChecksum', { subject }));
  }
  try {
    return readBody(inflateWithin(subject, packed, mostBytes));
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput(message('file.cannotUnpack', { subject }));
  }
}
