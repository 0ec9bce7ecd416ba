import { strToU8 } from 'fflate';
import { joinBytes, writeColumns } from '../../formats/columns';
import { pack } from '../../formats/parcel';
import type { Recording } from './recording';
import { reelCount, type WrittenFootage } from './tape';

export const REPLAY_FORMAT = 'late-apex-replay';
export const REPLAY_VERSION = 2;

/** The first line, a parcel for the head, and one for each reel. */
export function writeReplay({
  footage,
  ...rest
}: Recording<WrittenFootage>): Uint8Array<ArrayBuffer> {
  const { firstTick, lastTick, channels } = footage;
  const reels = Array.from({ length: reelCount(footage) }, (_, i) => footage.written(i));
  return joinBytes([
    strToU8(`${REPLAY_FORMAT} ${REPLAY_VERSION}\n`),
    pack({ ...rest, firstTick, lastTick, channels }, writeColumns([])),
    ...reels.map(({ head, columns }) => pack(head, columns)),
  ]);
}
