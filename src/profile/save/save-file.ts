import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import type { Held, ProfileDocument } from './document';

export const SAVE_FORMAT = 'late-apex-save';
export const MOST_SAVE_BYTES = 100_000_000;

/** What is stored beside the profile, as a list for each kind: imported circuits, ghosts. */
export type Sections = Record<string, unknown[]>;

/** What came of an export. */
export interface Exported {
  files: number;
  /** How many stored things this game could not read, and so copied as they were. */
  unreadable: number;
  /** False where storage kept something back, so that the file holds only what this page knows. */
  complete: boolean;
}

/** A file that has been checked, of which nothing is stored until it is accepted. */
export interface IncomingSave extends Held {
  /** The paths of the fields that were repaired or dropped. */
  repairs: string[];
  /** How many things each section holds. */
  counts: Record<string, number>;
  accept(choice: { keepSettings: boolean }): Promise<void>;
}

/** Moves saves in and out as files. A fault in one rejects with BadInput. */
export interface SaveTransfer<File> {
  download(): Promise<Exported>;
  /** Must follow a gesture. Null if no file is chosen. */
  pick(): Promise<File | null>;
  read(file: File): Promise<IncomingSave>;
  /** For each tuning that turned up beside the one in use, the way to download it. */
  foundTuning(): Promise<(() => void)[]>;
}

/** Takes a size alone, so that a huge file is refused without being read. */
export function checkSaveSize(byteCount: number): void {
  if (byteCount > MOST_SAVE_BYTES) {
    throw new BadInput(message('save.tooLarge', { megabytes: MOST_SAVE_BYTES / 1e6 }));
  }
}

/** In ASCII, so that a character is a byte, and a reader cannot mistake the encoding. */
const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/**
 * One file, unless that would be too large to import. Then each of several is a save of its own,
 * with the whole profile and a share of the rest.
 */
export function writeSaveFiles(
  document: ProfileDocument,
  sections: Sections,
  mostBytes = MOST_SAVE_BYTES,
): string[] {
  const profile = { ...document, applied: [] };
  const write = (share: Sections): string =>
    `${toJson({ format: SAVE_FORMAT, profile, sections: share })}\n`;
  const empty = (): Sections => Object.fromEntries(Object.keys(sections).map((name) => [name, []]));

  const room = mostBytes - write(empty()).length;
  const shares = [empty()];
  let used = 0;
  for (const [name, items] of Object.entries(sections)) {
    for (const item of items) {
      const bytes = `${toJson(item)},`.length;
      if (used > 0 && used + bytes > room) {
        shares.push(empty());
        used = 0;
      }
      shares[shares.length - 1][name].push(item);
      used += bytes;
    }
  }
  return shares.map(write);
}
