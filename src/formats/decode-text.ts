/** Every browser and Node has it, but its type comes only with theirs. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** What Windows-1252 has at 0x80 to 0x9f. Some Node versions decode it as Latin-1, which has none. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAMPLE_BYTES = 4096;

/** Without a byte-order mark, UTF-16 shows in the zero half of each digit and Latin letter. */
function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (half: number): number =>
    sample.filter((byte, i) => byte === 0 && i % 2 === half).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) <= sample.length / 8) return null;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-8, UTF-16 or Windows-1252, whichever the bytes are, and drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !isMarkedUtf8 }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (letter) => WINDOWS_EXTRAS[letter.charCodeAt(0) - 0x80]);
  }
}
