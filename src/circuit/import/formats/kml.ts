import type { Drawing, Line, RawPosition, Tags } from '../drawing';
import { checkPointCount } from '../route';
import { children, content, field, nameOf, tagsFrom } from './tree';

function positionOf(tuple: string, separator: string | RegExp): RawPosition {
  const [longitude, latitude] = tuple.split(separator);
  return { longitude, latitude };
}

/** Tuples part at white space, though people also type it after a comma. */
function coordinatesOf(shape: unknown): RawPosition[] {
  const text = content(field(shape, 'coordinates'))?.trim().replace(/\s+/g, ' ');
  const tuples = text?.replace(/ ?, ?/g, ',').split(' ') ?? [];
  checkPointCount(tuples.length);
  return tuples.map((tuple) => positionOf(tuple, ','));
}

const fixesOf = (track: unknown): RawPosition[] =>
  [...children(track, 'coord'), ...children(track, 'Track', 'coord')].flatMap((coord) => {
    const tuple = content(coord);
    return tuple ? [positionOf(tuple, /\s+/)] : [];
  });

const dataOf = (node: unknown): Tags =>
  tagsFrom(
    [
      ...children(node, 'ExtendedData', 'Data'),
      ...children(node, 'ExtendedData', 'SchemaData', 'SimpleData'),
    ].map((data) => [field(data, '@_name'), content(field(data, 'value') ?? data)]),
  );

const CONTAINERS = ['Document', 'Folder', 'Placemark', 'MultiGeometry'];

const contentsOf = (node: unknown): unknown[] => CONTAINERS.flatMap((tag) => children(node, tag));

function linesIn(node: unknown, outer: Pick<Line, 'name' | 'tags'>): Line[] {
  const tags = { ...outer.tags, ...dataOf(node) };
  const known = { name: nameOf(node) ?? tags.name ?? outer.name, tags };
  const line = (shape: Line['shape'], positions: RawPosition[]): Line => ({
    ...known,
    shape,
    positions,
  });
  const rings = [
    ...children(node, 'LinearRing'),
    ...children(node, 'Polygon', 'outerBoundaryIs', 'LinearRing'),
  ];
  const tracks = [...children(node, 'Track'), ...children(node, 'MultiTrack')];
  return [
    ...children(node, 'LineString').map((path) => line('path', coordinatesOf(path))),
    ...rings.map((ring) => line('ring', coordinatesOf(ring))),
    ...tracks.map((track) => line('timed track', fixesOf(track))),
    ...contentsOf(node).flatMap((it) => linesIn(it, known)),
  ];
}

const hasLink = (node: unknown): boolean =>
  field(node, 'NetworkLink') !== undefined || contentsOf(node).some(hasLink);

export const readKml = (kml: unknown): Drawing => ({
  lines: linesIn(kml, {}),
  wanted: hasLink(kml) ? 'import.onlyLinks' : 'import.noKmlLine',
  title: nameOf(field(kml, 'Document')),
});
