import { detect } from 'chardet';
import { BadInput } from './bad-input';
import { message } from './message';

/** Every browser and Node has it, but its type comes only with theirs. */
declare const TextDecoder: new (encoding: string) => {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

const SAMPLE_BYTES = 4096;

/**
 * chardet needs seconds for a large file, so it gets the part where plain ASCII ends. It gets that
 * four times over, since it is sure of UTF-8 only from the fourth accent on.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 2);
  const part = bytes.subarray(start, start + SAMPLE_BYTES);
  const isCut = start + part.length < bytes.length;
  const whole = isCut ? part.subarray(0, part.findLastIndex((byte) => byte <= 127) + 1) : part;
  return Uint8Array.of(...whole, ...whole, ...whole, ...whole);
}

/** Reads text in whichever encoding it has, and drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € and no curly quotes.
    return new TextDecoder(String(detect(sampleOf(bytes)))).decode(bytes, { stream: true });
  } catch {
    throw new BadInput(message('file.unknownEncoding'));
  }
}
