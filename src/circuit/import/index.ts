import { BadInput } from '../bad-input';
import { decodeText } from '../decode-text';
import { LIMITS, parseCircuitFile } from '../file';
import { parseJson } from '../schema';
import { checkFileSize, type Draft } from './draft';
import { fitRoad } from './fit';
import { readCsv } from './formats/csv';
import { readGeoJson } from './formats/geojson';
import { field } from './formats/tree';
import { readXml } from './formats/xml';
import { isZip, kmlInside } from './formats/zip';
import { repairRoute } from './repair';
import type { Route } from './route';

/** One line of plain text, without the marks that would turn the words after it round. */
function tidyName(name: string): string {
  const plain = name.replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return plain
    .slice(0, LIMITS.nameLength)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

const stemOf = (fileName: string): string =>
  (fileName.split(/[/\\]/).at(-1) ?? '').replace(/\.\w{1,8}$/, '').replaceAll('_', ' ');

function draftOf(route: Route, fileName: string): Draft {
  const name = tidyName(route.name ?? '') || tidyName(stemOf(fileName)) || 'Imported circuit';
  return fitRoad(route, repairRoute(route), name);
}

/** A table's title may begin with a bracket too. */
const STARTS_AS_JSON = /^\s*(\{\s*("|\}|\/|'|$)|\[\s*[[{\]])/;
const STARTS_AS_XML = /^\s*<[?!\w]/;

/** Reads a circuit from any format, told by its content and never by its name. Throws BadInput. */
export function importCircuit(bytes: Uint8Array, fileName: string): Draft {
  checkFileSize(bytes.length);
  const text = decodeText(isZip(bytes) ? kmlInside(bytes) : bytes);
  if (text.trim() === '') throw new BadInput('The file is empty.');
  if (text.slice(0, 1000).includes('\0')) {
    throw new BadInput(
      'The file is not text: it must be CSV, GeoJSON, GPX, KML or a circuit of this game.',
    );
  }
  if (STARTS_AS_XML.test(text)) return draftOf(readXml(text), fileName);
  if (!STARTS_AS_JSON.test(text)) return draftOf(readCsv(text), fileName);
  const json = parseJson('The file', text);
  const isOurs = ['format', 'points'].some((key) => field(json, key) !== undefined);
  if (isOurs && field(json, 'type') === undefined)
    return { file: parseCircuitFile(json), repairs: [] };
  return draftOf(readGeoJson(json), fileName);
}
