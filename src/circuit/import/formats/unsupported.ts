// Files that people take for a circuit, each named for what it is.

import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';

/* eslint-disable no-control-regex -- these are the first bytes of binary formats */
const SIGNATURES = {
  fit: /^[\x0c\x0e][^]{7}\.FIT/,
  picture: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|II\*\0|MM\0\*|[^]{4}ftyp(hei|avif))/,
  video: /^[^]{4}ftyp/,
  pdf: /^%PDF-/,
  archive: /^(\x1f\x8b|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ)/,
  workbook: /^\xd0\xcf\x11\xe0/,
  shapefile: /^\0\0\x27\x0a/,
  database: /^SQLite format 3/,
  pbf: /^\0\0[^]{4}OSMHeader/,
  aim: /^<hCNF/,
  motec: /^@\0{7}/,
  dxf: /^\s*(999\s.*\s+)?0\s+SECTION\s/,
  webPage: /^\s*<(!doctype\s+html|html)\b/i,
  wkt: /^\s*(SRID=\d+;)?(MULTI)?(LINESTRING|POLYGON)\s*[ZM]*\s*\(/i,
};
/* eslint-enable no-control-regex */

export type Kind = keyof typeof SIGNATURES | 'raceChrono' | 'topoJson';

export function refuseKind(kind: Kind): never {
  throw new BadInput(message(`import.is.${kind}`));
}

export function refuseKnownKinds(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  for (const [kind, signature] of Object.entries(SIGNATURES)) {
    if (signature.test(start)) refuseKind(kind as Kind);
  }
}
