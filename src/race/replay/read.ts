import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { splitParcels, unpack } from '../../formats/parcel';
import { parseWith } from '../../formats/schema';
import { checkVersion } from '../../formats/version';
import type { Recording } from './recording';
import { readReel, type Reel, type ReelHead as KeptHead } from './reel';
import { Event, Head, ReelHead } from './schemas';
import { MOST_TAPE_BYTES, reelCount, ticksOfReel } from './tape';
import { REPLAY_FORMAT, REPLAY_VERSION } from './write';

export const REPLAY = message('replay.subject');
/** The largest circuit and the longest script fit. */
const MOST_HEAD_BYTES = 60_000_000;
const MOST_REEL_BYTES = 20_000_000;
const MOST_REELS = 200_000;
/** So whatever the game writes, it opens. */
export const MOST_REPLAY_BYTES = MOST_TAPE_BYTES + MOST_HEAD_BYTES;

/** Turns a file of version 1 into one of version 2. It needs a worker, so each platform has its own. */
export type Migrate = (bytes: Uint8Array) => Promise<Uint8Array>;

const opening = (bytes: Uint8Array): string => strFromU8(bytes.subarray(0, 40), true);

/** True also for one that is cut off within its first line, or that a text editor has marked. */
export const looksLikeReplay = (bytes: Uint8Array): boolean =>
  bytes.length > 0 &&
  (REPLAY_FORMAT.startsWith(opening(bytes)) ||
    new RegExp(`^[^{]{0,3}${REPLAY_FORMAT}`).test(opening(bytes).replaceAll('\0', '')));

/** Takes a size alone, so that a huge file is refused without being read. */
export function checkReplaySize(byteCount: number): void {
  if (byteCount <= MOST_REPLAY_BYTES) return;
  throw new BadInput(message('replay.tooLarge', { megabytes: MOST_REPLAY_BYTES / 1e6 }));
}

function splitFile(bytes: Uint8Array): { version: number; parcels: Uint8Array[] } {
  checkReplaySize(bytes.length);
  if (bytes.length === 0) throw new BadInput(message('file.empty', { subject: REPLAY }));
  if (!looksLikeReplay(bytes)) throw new BadInput(message('replay.not', { format: REPLAY_FORMAT }));
  const firstLine = new RegExp(`^${REPLAY_FORMAT} (\\d+)\\n`).exec(opening(bytes));
  if (!firstLine) throw new BadInput(message('replay.badFirstLine'));
  const version = Number(firstLine[1]);
  checkVersion(REPLAY, version, REPLAY_VERSION);
  return {
    version,
    parcels: splitParcels(REPLAY, bytes.subarray(firstLine[0].length), MOST_REELS),
  };
}

const senseless = (): BadInput => new BadInput(message('replay.senseless'));

function readParcels([first, ...reels]: Uint8Array[]): Recording {
  const head = parseWith(REPLAY, Head, unpack(REPLAY, first, MOST_HEAD_BYTES).head);
  const { firstTick, lastTick, channels, circuit, setup, tuned, report } = head;
  const layout = { channels, carCount: setup.cars.length };
  if (reels.length < reelCount(head))
    throw new BadInput(message('file.cutOff', { subject: REPLAY }));
  const agrees = reels.length === reelCount(head) && report.cars.length === layout.carCount;
  if (!agrees || lastTick < firstTick) throw senseless();

  function reel(index: number): Reel {
    const parcel = unpack(REPLAY, reels[index], MOST_REEL_BYTES);
    const kept = parseWith(REPLAY, ReelHead, parcel.head);
    // A later game may have further kinds of event. Inputs are checked only when they are run.
    const events = kept.events.filter(([, event]) => v.is(Event, event));
    const known = { events, inputs: kept.inputs } as KeptHead;
    const found = readReel(known, parcel.columns, layout, ticksOfReel(head, index));
    if (!found) throw senseless();
    return found;
  }

  return { circuit, setup, tuned, report, footage: { ...layout, firstTick, lastTick, reel } };
}

/**
 * Checks the whole file, but unpacks a reel only when it is asked for. `file` is the replay in the
 * present version. Rejects with BadInput.
 */
export async function readReplay(
  bytes: Uint8Array,
  migrate: Migrate,
): Promise<{ recording: Recording; file: Uint8Array }> {
  const { version, parcels } = splitFile(bytes);
  if (version === REPLAY_VERSION) return { recording: readParcels(parcels), file: bytes };
  const file = await migrate(bytes);
  return { recording: readParcels(splitFile(file).parcels), file };
}
