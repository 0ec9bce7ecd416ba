import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { BadInput } from '../../../formats/bad-input';
import { checkPointCount, type Route } from '../route';
import { quoted } from '../words';
import { routeAmong, type Line, type RawPosition } from './lines';
import { field, listOf, textOf } from './tree';

const children = (node: unknown, ...path: string[]): unknown[] =>
  path.reduce((nodes, tag) => nodes.flatMap((it) => listOf(field(it, tag))), listOf(node));

/** An element with attributes keeps its text beside them. */
const content = (node: unknown): string | undefined => textOf(field(node, '#text') ?? node);

const nameOf = (node: unknown): string | undefined => content(children(node, 'name')[0]);

/** A track's segments are one journey with pauses in it. Routes count only where there is no track. */
function readGpx(gpx: unknown): Route {
  const linesOf = (tag: string, ...pointPath: string[]): Line[] =>
    children(gpx, tag).map((line) => ({
      name: nameOf(line),
      positions: children(line, ...pointPath).map((point) => ({
        latitude: field(point, '@_lat'),
        longitude: field(point, '@_lon'),
      })),
    }));
  const tracks = linesOf('trk', 'trkseg', 'trkpt');
  const hasTrack = tracks.some(({ positions }) => positions.length > 0);
  return routeAmong(
    hasTrack ? tracks : linesOf('rte', 'rtept'),
    'a GPX track or route',
    nameOf(field(gpx, 'metadata')) ?? nameOf(gpx),
  );
}

function kmlPosition(tuple: string, separator: string | RegExp): RawPosition {
  const [longitude, latitude] = tuple.split(separator);
  return { longitude, latitude };
}

/** Tuples part at white space, though people also type it after a comma. */
function kmlCoordinates(shape: unknown): RawPosition[] {
  const text = content(field(shape, 'coordinates'))?.trim().replace(/\s+/g, ' ');
  const tuples = text?.replace(/ ?, ?/g, ',').split(' ') ?? [];
  checkPointCount(tuples.length);
  return tuples.map((tuple) => kmlPosition(tuple, ','));
}

const KML_CONTAINERS = ['Document', 'Folder', 'Placemark', 'MultiGeometry'];

function kmlLines(node: unknown, outerName: string | undefined): Line[] {
  const name = nameOf(node) ?? outerName;
  const rings = [
    ...children(node, 'LinearRing'),
    ...children(node, 'Polygon', 'outerBoundaryIs', 'LinearRing'),
  ];
  const journeys = [...children(node, 'Track'), ...children(node, 'MultiTrack')].map((track) =>
    [...children(track, 'coord'), ...children(track, 'Track', 'coord')].flatMap((coord) => {
      const tuple = content(coord);
      return tuple ? [kmlPosition(tuple, /\s+/)] : [];
    }),
  );
  return [
    ...children(node, 'LineString').map((line) => ({ name, positions: kmlCoordinates(line) })),
    ...rings.map((ring) => ({ name, positions: kmlCoordinates(ring), isRing: true })),
    ...journeys.map((positions) => ({ name, positions })),
    ...KML_CONTAINERS.flatMap((tag) => children(node, tag)).flatMap((it) => kmlLines(it, name)),
  ];
}

const readKml = (kml: unknown): Route =>
  routeAmong(kmlLines(kml, undefined), 'a KML path or polygon', nameOf(field(kml, 'Document')));

const READERS = { gpx: readGpx, kml: readKml };

function parseXml(text: string): object {
  // Neither format uses entities of its own, and a few nested ones can expand to fill the memory.
  if (/<!ENTITY/i.test(text)) {
    throw new BadInput('The file declares XML entities, which GPX and KML do not use.');
  }
  for (const tag of [/<(\w+:)?trkpt\b/g, /<(\w+:)?rtept\b/g, /<(\w+:)?coord>/g]) {
    checkPointCount(text.match(tag)?.length ?? 0);
  }
  const body = text.trimStart();
  const verdict = XMLValidator.validate(body);
  if (verdict !== true) {
    const blankLines = text.slice(0, -body.length).split('\n').length - 1;
    const { line, msg } = verdict.err;
    // The validator reports elements that are never closed as a list, on line 1.
    if (msg.startsWith("Invalid '[")) throw new BadInput('The XML is cut off before its end.');
    const cause = msg.replace(/[\p{C}\s]+/gu, ' ').slice(0, 120);
    throw new BadInput(`The XML is broken on line ${line + blankLines}: ${cause}`);
  }
  try {
    return new XMLParser({
      ignoreAttributes: false,
      ignorePiTags: true,
      removeNSPrefix: true,
      parseTagValue: false,
      htmlEntities: true,
    }).parse(body);
  } catch (error) {
    throw new BadInput(`The XML cannot be read: ${quoted((error as Error).message)}.`);
  }
}

export function readXml(text: string): Route {
  const tree = parseXml(text);
  for (const [tag, read] of Object.entries(READERS)) {
    if (Object.hasOwn(tree, tag)) return read(field(tree, tag));
  }
  const root = Object.keys(tree).find((tag) => !tag.startsWith('?')) ?? '';
  throw new BadInput(`The file is XML, but neither GPX nor KML: it holds ${quoted(root)}.`);
}
