// The compressed, checked container of replays and ghosts. docs/replays.md gives its layout.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fingerprint } from '../../systems/model/fingerprint';
import { BadInput } from './bad-input';
import { joinBytes, NumberReader, readColumns, writeNumber } from './columns';
import { readNumber, spellNumber } from './exact-numbers';
import { message, type Wording } from './message';

export interface Parcel {
  head: unknown;
  /** Lists of whole numbers. The nearer to 0 they are, the less room they take. */
  columns: number[][];
}

/** The compressed size, then the checksum. */
const PREFIX_BYTES = 8;
/** Deflate expands at most about a thousandfold, so a limit is overshot by no more than 4 MB. */
const CHUNK_BYTES = 4096;

const checksum = (bytes: Uint8Array): number => parseInt(fingerprint([bytes]), 16);

const prefixOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** `head` is JSON, in which -0, NaN and the infinities survive too. `columns` are already written. */
export function pack(head: unknown, columns: Uint8Array): Uint8Array<ArrayBuffer> {
  const json = strToU8(JSON.stringify(head, spellNumber));
  const packed = deflateSync(joinBytes([writeNumber([], json.length), json, columns]));
  const parcel = joinBytes([new Uint8Array(PREFIX_BYTES), packed]);
  prefixOf(parcel).setUint32(0, packed.length);
  prefixOf(parcel).setUint32(4, checksum(packed));
  return parcel;
}

const damaged = (subject: Wording): BadInput =>
  new BadInput(message('file.badChecksum', { subject }));

/** The parcel that `bytes` begin with, if it is whole. `subject` is what a complaint calls it. */
function firstParcel(subject: Wording, bytes: Uint8Array): Uint8Array {
  const cutOff = (): BadInput => new BadInput(message('file.cutOff', { subject }));
  if (bytes.length <= PREFIX_BYTES) throw cutOff();
  const length = prefixOf(bytes).getUint32(0);
  const packed = bytes.subarray(PREFIX_BYTES, PREFIX_BYTES + length);
  const intact = prefixOf(bytes).getUint32(4) === checksum(packed);
  if (!intact && packed.length < length) throw cutOff();
  if (!intact || packed.length !== length) throw damaged(subject);
  return bytes.subarray(0, PREFIX_BYTES + length);
}

/** Parts a row of parcels and checks each, without unpacking any. */
export function splitParcels(subject: Wording, bytes: Uint8Array, most: number): Uint8Array[] {
  const parcels: Uint8Array[] = [];
  let at = 0;
  do {
    if (parcels.length === most) throw damaged(subject);
    const parcel = firstParcel(subject, bytes.subarray(at));
    parcels.push(parcel);
    at += parcel.length;
  } while (at < bytes.length);
  return parcels;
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

/** Takes one of the parcels of `splitParcels`. `mostBytes` is the limit on its unpacked size. */
export function unpack(subject: Wording, parcel: Uint8Array, mostBytes: number): Parcel {
  try {
    const body = inflateWithin(subject, parcel.subarray(PREFIX_BYTES), mostBytes);
    const reader = new NumberReader(body);
    const end = reader.count() + reader.at;
    const head: unknown = JSON.parse(strFromU8(body.subarray(reader.at, end)), readNumber);
    return { head, columns: readColumns(body.subarray(end)) };
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput(message('file.cannotUnpack', { subject }));
  }
}
