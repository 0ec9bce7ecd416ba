// Every message is bytes, and its first says what the rest is.

import { strFromU8, strToU8 } from 'fflate';
import { EARLY_TICKS } from './rollback/authority';
import type { Change, Frame } from './rollback/simulation';

export const CHANNELS = ['request', 'drive', 'circuit', 'notice', 'frame'] as const;
export type Channel = (typeof CHANNELS)[number];

export const channelOf = (bytes: Uint8Array): Channel | undefined => CHANNELS[bytes[0]];

export function writeJson(channel: Channel, value: unknown): Uint8Array {
  const bytes = strToU8(` ${JSON.stringify(value)}`);
  bytes[0] = CHANNELS.indexOf(channel);
  return bytes;
}

/** Undefined for anything but JSON. */
export function readJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(bytes.subarray(1)));
  } catch {
    return undefined;
  }
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function blank(channel: Channel, length: number): [Uint8Array, DataView] {
  const bytes = new Uint8Array(length);
  bytes[0] = CHANNELS.indexOf(channel);
  return [bytes, viewOf(bytes)];
}

/** A client's commands. They name no car: the room knows whose they are. */
export interface Drive {
  /** The client's own clock, in ticks. */
  sentAt: number;
  changes: Change[];
}

const DRIVE = { head: 9, change: 8 };
export const MOST_CHANGES = 120;

export function writeDrive({ sentAt, changes }: Drive): Uint8Array {
  const [bytes, view] = blank('drive', DRIVE.head + changes.length * DRIVE.change);
  view.setFloat64(1, sentAt);
  changes.forEach(({ tick, word }, i) => {
    view.setInt32(DRIVE.head + i * DRIVE.change, tick);
    view.setUint32(DRIVE.head + i * DRIVE.change + 4, word);
  });
  return bytes;
}

/** Null for bytes that `writeDrive` cannot have written. */
export function readDrive(bytes: Uint8Array): Drive | null {
  const count = (bytes.length - DRIVE.head) / DRIVE.change;
  if (!Number.isInteger(count) || count < 0 || count > MOST_CHANGES) return null;
  const view = viewOf(bytes);
  const sentAt = view.getFloat64(1);
  const changes: Change[] = [];
  for (let at = DRIVE.head; at < bytes.length; at += DRIVE.change) {
    changes.push({ tick: view.getInt32(at), word: view.getUint32(at + 4) });
  }
  return Number.isFinite(sentAt) ? { sentAt, changes } : null;
}

const FRAME = { head: 19, change: 6 };
/** So that a change's place in a frame fits a byte. */
export const MOST_FRAME_TICKS = 255 - EARLY_TICKS;

/**
 * Returns what makes each client's copy. Its `lag` is the race's clock less the client's, as their
 * last Drive came, or NaN if none is new.
 */
export function writeFrame({ from, to, hash, changes }: Frame): (lag: number) => Uint8Array {
  const [bytes, view] = blank('frame', FRAME.head + changes.length * FRAME.change);
  view.setInt32(1, from);
  view.setUint8(5, to - from);
  view.setUint8(14, Number(hash !== null));
  view.setUint32(15, hash === null ? 0 : parseInt(hash, 16));
  changes.forEach(({ tick, seat, word }, i) => {
    const at = FRAME.head + i * FRAME.change;
    view.setUint8(at, tick - from);
    view.setUint8(at + 1, seat);
    view.setUint32(at + 2, word);
  });
  return (lag) => {
    view.setFloat64(6, lag);
    return bytes.slice();
  };
}

export function readFrame(bytes: Uint8Array): { frame: Frame; lag: number } {
  const view = viewOf(bytes);
  const from = view.getInt32(1);
  const hash = bytes[14] ? view.getUint32(15).toString(16).padStart(8, '0') : null;
  const changes: Frame['changes'] = [];
  for (let at = FRAME.head; at < bytes.length; at += FRAME.change) {
    changes.push({ tick: from + bytes[at], seat: bytes[at + 1], word: view.getUint32(at + 2) });
  }
  return { frame: { from, to: from + bytes[5], hash, changes }, lag: view.getFloat64(6) };
}
