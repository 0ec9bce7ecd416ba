import { unzipSync } from 'fflate';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { checkFileSize } from '../draft';
import { refuseKind, type Kind } from './unsupported';

export const isZip = (bytes: Uint8Array): boolean =>
  [0x50, 0x4b, 0x03, 0x04].every((byte, i) => bytes[i] === byte);

/** What an archive is, by the name of a file in it. */
const KINDS: [RegExp, Kind][] = [
  [/^xl\/|^content\.xml$/, 'workbook'],
  [/\.shp$/i, 'shapefile'],
  [/^session\.json$/, 'raceChrono'],
];

/** Map sites save KML as KMZ: a zip whose first KML file is the map, or links to those that are. */
export function kmlInside(zip: Uint8Array): Uint8Array[] {
  const names: string[] = [];
  const isKml = (name: string): boolean => /\.kml$/i.test(name) && !name.startsWith('__MACOSX/');
  let bytes = 0;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, {
      filter({ name, originalSize }) {
        names.push(name);
        if (isKml(name)) checkFileSize((bytes += originalSize));
        return isKml(name);
      },
    });
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput(message('import.zipDamaged'));
  }
  if (names.some(isKml)) return names.filter(isKml).map((name) => files[name]);
  return refuseKind(
    KINDS.find(([sign]) => names.some((name) => sign.test(name)))?.[1] ?? 'archive',
  );
}
