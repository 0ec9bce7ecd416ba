import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { Drawing, Line, Membership, RawPosition, Tags } from '../drawing';
import { onItsGrid } from './crs';
import { isStart } from './osm';
import { children, field, listOf, tagsFrom, tagsOf, textOf } from './tree';

const NAME_PROPERTIES = ['name', 'Name', 'NAME', 'title'];
const MOST_NESTING = 16;

/** A polygon's holes are not road: only its outer ring counts. */
const COORDINATE_LISTS: Record<string, (coordinates: unknown[]) => unknown[]> = {
  LineString: (line) => [line],
  MultiLineString: (lines) => lines,
  Polygon: ([outer]) => [outer],
  MultiPolygon: (polygons) => polygons.map((polygon) => listOf(polygon)[0]),
};

function positionOf(coordinates: unknown): RawPosition {
  const [longitude, latitude] = listOf(coordinates);
  return { longitude, latitude };
}

/** Exports of OpenStreetMap keep tags as properties, or under `tags`, or as GDAL's `other_tags`. */
function tagsIn(properties: unknown): Tags {
  const others = textOf(field(properties, 'other_tags'))?.matchAll(/"([^"]*)"=>"([^"]*)"/g) ?? [];
  return {
    ...tagsOf(properties),
    ...tagsOf(field(properties, 'tags')),
    ...tagsFrom([...others].map((pair) => pair.slice(1))),
  };
}

const membershipsIn = (properties: unknown): Membership[] =>
  ['@relations', 'relations']
    .flatMap((key) => children(properties, key))
    .map((it) => ({
      role: textOf(field(it, 'role')) ?? '',
      tags: { ...tagsOf(field(it, 'reltags')), '@id': `relation/${String(field(it, 'rel'))}` },
    }));

type Known = Pick<Line, 'name' | 'tags' | 'memberships'>;

function knownOf(node: unknown, outer: Known): Known {
  const properties = field(node, 'properties');
  if (!properties) return outer;
  const tags = tagsIn(properties);
  const name = NAME_PROPERTIES.map((key) => textOf(tags[key])).find(Boolean) ?? outer.name;
  return { name, tags, memberships: membershipsIn(properties) };
}

export function readGeoJson(json: unknown): Drawing {
  const lines: Line[] = [];
  const starts: RawPosition[] = [];
  const visit = (node: unknown, outer: Known, depth: number): void => {
    if (depth > MOST_NESTING) throw new BadInput(message('import.nestedTooDeeply'));
    const known = knownOf(node, outer);
    const type = textOf(field(node, 'type')) ?? '';
    const coordinates = listOf(field(node, 'coordinates'));
    if (Object.hasOwn(COORDINATE_LISTS, type)) {
      const shape = type.endsWith('Polygon') ? 'ring' : 'path';
      for (const list of COORDINATE_LISTS[type](coordinates)) {
        lines.push({ ...known, shape, positions: listOf(list).map(positionOf) });
      }
    } else if (type === 'Point') {
      const roles = [known.tags?.raceway, ...(known.memberships ?? []).map(({ role }) => role)];
      if (roles.some(isStart)) starts.push(positionOf(coordinates));
    } else {
      const parts = Array.isArray(node)
        ? node
        : ['features', 'geometries', 'geometry'].flatMap((key) => listOf(field(node, key)));
      for (const part of parts) visit(part, known, depth + 1);
    }
  };
  visit(json, {}, 0);
  const title = textOf(field(json, 'name'));
  return onItsGrid({ lines, starts, title, wanted: 'import.noGeoJsonLine' }, json);
}
