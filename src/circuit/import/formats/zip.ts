import { unzipSync } from 'fflate';
import { BadInput } from '../../../formats/bad-input';
import { checkFileSize } from '../draft';

export const isZip = (bytes: Uint8Array): boolean =>
  [0x50, 0x4b, 0x03, 0x04].every((byte, i) => bytes[i] === byte);

/** Map sites save KML as KMZ: a zip whose first KML file is the map. */
export function kmlInside(zip: Uint8Array): Uint8Array {
  let chosen: string | undefined;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (chosen !== undefined || !/\.kml$/i.test(name)) return false;
        checkFileSize(originalSize);
        chosen = name;
        return true;
      },
    });
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput('The file is a damaged zip archive.');
  }
  if (chosen !== undefined) return files[chosen];
  throw new BadInput('The file is a workbook or a zip archive: save it as CSV, or unpack it.');
}
