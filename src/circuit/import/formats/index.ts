// Tells a file's format by its content, and reads it.

import { stripComments } from 'jsonc-parser';
import { BadInput } from '../../../formats/bad-input';
import { decodeText } from '../../../formats/decode-text';
import { parseJson } from '../../../formats/json';
import { message } from '../../../formats/message';
import type { Drawing } from '../drawing';
import { routesIn } from '../network';
import type { Route } from '../route';
import { readCsv } from '../table';
import { excerpt } from '../words';
import { readGeoJson } from './geojson';
import { readGpx } from './gpx';
import { readKml } from './kml';
import { isNmea, readNmea } from './nmea';
import { readOsm, readOverpass } from './osm';
import { readSvg } from './svg';
import { readTcx } from './tcx';
import { field } from './tree';
import { refuseKind, refuseKnownKinds } from './unsupported';
import { isVbo, readVbo } from './vbo';
import { parseXml } from './xml';
import { isZip, kmlInside } from './zip';

export type Content = { kind: 'circuit'; json: unknown } | { kind: 'routes'; routes: Route[] };

const XML_READERS = new Map([
  ['gpx', readGpx],
  ['kml', readKml],
  ['osm', readOsm],
  ['svg', readSvg],
  ['TrainingCenterDatabase', readTcx],
]);

function readXml(text: string): Drawing {
  const { tag, root } = parseXml(text);
  const read = XML_READERS.get(tag);
  if (read) return read(root);
  throw new BadInput(message('import.unknownXml', { tag: excerpt(tag) }));
}

/** Text has the odd control character, where a picture or a program is full of them. */
const BINARY = { sampleLength: 1000, controlShare: 0.05 };

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new BadInput(message('import.empty'));
  const sample = text.slice(0, BINARY.sampleLength);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > BINARY.controlShare * sample.length) throw new BadInput(message('import.notText'));
  // Text that was copied from a web page may bring its code fence along.
  return text.replaceAll('\0', '').replace(/^```.*/gm, '');
}

function readKmz(zip: Uint8Array): Drawing {
  const [first, ...linked] = kmlInside(zip);
  const map = readXml(textOf(first));
  if (map.lines.length > 0 && map.wanted !== 'import.onlyLinks') return map;
  const lines = linked.flatMap((bytes) => readXml(textOf(bytes)).lines);
  return { ...map, lines: [...map.lines, ...lines] };
}

const drawn = (drawing: Drawing): Content => ({ kind: 'routes', routes: routesIn(drawing) });

function readJson(text: string): Content {
  const json = parseJson(message('import.theJson'), text);
  const has = (key: string): boolean => field(json, key) !== undefined;
  if (field(json, 'type') === 'Topology') refuseKind('topoJson');
  if (has('elements')) return drawn(readOverpass(json));
  const isOurs = (has('format') || has('points')) && !has('features');
  return isOurs ? { kind: 'circuit', json } : drawn(readGeoJson(json));
}

const isXml = (text: string): boolean => /^\s*<[?!\w]/.test(text);

/** A table's title may begin with a bracket or a comment too. */
const isJson = (text: string): boolean =>
  /^\s*(\{\s*(["'}]|$)|\[\s*[[{\]])/.test(stripComments(text.slice(0, 10_000)));

export function readContent(bytes: Uint8Array): Content {
  if (isZip(bytes)) return drawn(readKmz(bytes));
  refuseKnownKinds(bytes);
  const text = textOf(bytes);
  if (isXml(text)) return drawn(readXml(text));
  if (isJson(text)) return readJson(text);
  if (isVbo(text)) return drawn(readVbo(text));
  if (isNmea(text)) return drawn(readNmea(text));
  return { kind: 'routes', routes: [readCsv(text)] };
}
