import { parseUnsafeNmeaSentence } from 'nmea-simple';
import { message } from '../../../formats/message';
import type { Drawing } from '../drawing';
import type { Position } from '../project';
import { checkPointCount } from '../route';

/** The sentences that hold a position. A logger may write its own time before or after each. */
const FIX = /\$[A-Z]{2}(RMC|GGA|GNS|GLL),[^$*\r\n]{0,150}(\*[0-9A-Fa-f]{2})?/g;

export const isNmea = (text: string): boolean =>
  /\$G[A-Z](RMC|GGA|GNS|GLL|GSV|GSA),/.test(text.slice(0, 10_000));

/** Null for a sentence with no fix, or one that was damaged on its way. */
function fixIn(sentence: string, needsChecksum: boolean): Position | null {
  // The parser reads fields that a sentence cut short does not have.
  if (sentence.split(',').length < 7) return null;
  const packet = parseUnsafeNmeaSentence(sentence);
  if (!('latitude' in packet) || (needsChecksum && !packet.chxOk)) return null;
  const isVoid =
    ('status' in packet && packet.status !== 'valid') ||
    ('fixType' in packet && packet.fixType === 'none') ||
    ('modeIndicator' in packet && /^N+$/.test(packet.modeIndicator));
  const { latitude, longitude } = packet;
  const isPlace = Math.abs(latitude) + Math.abs(longitude) > 0;
  return isPlace && !isVoid ? { latitude, longitude } : null;
}

export function readNmea(text: string): Drawing {
  const sentences = [...text.matchAll(FIX)];
  const needsChecksum = sentences.some(([, , checksum]) => checksum);
  const kinds = new Map<string, (Position | null)[]>();
  for (const [sentence, kind] of sentences) {
    const fix = fixIn(sentence, needsChecksum);
    if (!kinds.get(kind)?.push(fix)) kinds.set(kind, [fix]);
  }
  // A receiver gives each fix in several kinds of sentence, so only the fullest kind is read.
  const [{ positions = [], count = 0 } = {}] = [...kinds.values()]
    .map((fixes) => ({ positions: fixes.filter((fix) => fix !== null), count: fixes.length }))
    .sort((a, b) => b.positions.length - a.positions.length);
  checkPointCount(positions.length);
  const skipped = count - positions.length;
  return {
    lines: [{ positions, shape: 'timed track' }],
    wanted: 'import.noFixes',
    notes: skipped > 0 ? [message('import.skippedFixes', { count: skipped })] : [],
  };
}
