// Apart from tuning-file.ts, so that the first download carries no reader of encodings or JSON.

import type { TuningChanges } from '../../components/tuning';
import { BadInput } from '../formats/bad-input';
import { decodeText } from '../formats/decode-text';
import { parseJson } from '../formats/json';
import { message } from '../formats/message';
import { parseTuningFile, TUNING_FILE } from './tuning-file';

const MOST_BYTES = 200_000;

/** Takes a size alone, so that a huge file is refused without being read. */
export function checkTuningSize(byteCount: number): void {
  if (byteCount > MOST_BYTES) {
    throw new BadInput(message('tuning.tooLarge', { kilobytes: MOST_BYTES / 1000 }));
  }
}

export function readTuningFile(bytes: Uint8Array): TuningChanges {
  checkTuningSize(bytes.length);
  return parseTuningFile(parseJson(TUNING_FILE, decodeText(bytes)));
}
