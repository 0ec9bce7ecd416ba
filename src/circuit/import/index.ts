import { BadInput } from '../../formats/bad-input';
import { decodeText } from '../../formats/decode-text';
import { LIMITS, parseCircuitFile } from '../file';
import { checkFileSize, type Draft } from './draft';
import { fitRoad } from './fit';
import { readCsv } from './formats/csv';
import { readGeoJson } from './formats/geojson';
import { isJson, readJson } from './formats/json';
import { field } from './formats/tree';
import { readXml } from './formats/xml';
import { isZip, kmlInside } from './formats/zip';
import { repairRoute } from './repair';
import type { Route } from './route';
import { FORMATS } from './words';

/** One line of plain text, without the marks that would turn the words after it round. */
function tidyName(name: string): string {
  const plain = name
    .normalize()
    .replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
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

const STARTS_AS_XML = /^\s*<[?!\w]/;
/** Text has the odd control character, where a picture or a program is full of them. */
const BINARY = { sampleLength: 1000, controlShare: 0.05 };

function textOf(bytes: Uint8Array): string {
  const text = decodeText(isZip(bytes) ? kmlInside(bytes) : bytes);
  if (text.trim() === '') throw new BadInput('The file is empty.');
  const sample = text.slice(0, BINARY.sampleLength);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > BINARY.controlShare * sample.length) {
    throw new BadInput(`The file is not text: it must be ${FORMATS}.`);
  }
  // Text that was copied from a web page may bring its code fence along.
  return text.replaceAll('\0', '').replace(/^```.*/gm, '');
}

/** Reads a circuit from any format, told by its content and never by its name. Throws BadInput. */
export function importCircuit(bytes: Uint8Array, fileName: string): Draft {
  checkFileSize(bytes.length);
  const text = textOf(bytes);
  if (STARTS_AS_XML.test(text)) return draftOf(readXml(text), fileName);
  if (!isJson(text)) return draftOf(readCsv(text), fileName);
  const json = readJson(text);
  const isOurs = ['format', 'points'].some((key) => field(json, key) !== undefined);
  if (!isOurs || field(json, 'features')) return draftOf(readGeoJson(json), fileName);
  return { file: parseCircuitFile(json), repairs: [] };
}
