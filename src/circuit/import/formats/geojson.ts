import { BadInput } from '../../../formats/bad-input';
import type { Route } from '../route';
import { routeAmong, type Line } from './lines';
import { field, listOf, textOf } from './tree';

const NAME_PROPERTIES = ['name', 'Name', 'NAME', 'title'];
const MOST_NESTING = 16;

/** A polygon's holes are not road: only its outer ring counts. */
const COORDINATE_LISTS: Record<string, (coordinates: unknown[]) => unknown[]> = {
  LineString: (line) => [line],
  MultiLineString: (lines) => lines,
  Polygon: ([outer]) => [outer],
  MultiPolygon: (polygons) => polygons.map((polygon) => listOf(polygon)[0]),
};

function linesIn(node: unknown, outerName: string | undefined, depth: number): Line[] {
  if (depth > MOST_NESTING) throw new BadInput("The file's collections are nested too deeply.");
  const properties = field(node, 'properties');
  const name = NAME_PROPERTIES.map((key) => textOf(field(properties, key))).find(Boolean);
  const type = textOf(field(node, 'type')) ?? '';
  if (!Object.hasOwn(COORDINATE_LISTS, type)) {
    const children = Array.isArray(node)
      ? node
      : ['features', 'geometries', 'geometry'].flatMap((key) => listOf(field(node, key)));
    return children.flatMap((child) => linesIn(child, name ?? outerName, depth + 1));
  }
  return COORDINATE_LISTS[type](listOf(field(node, 'coordinates'))).map((list) => ({
    positions: listOf(list).map((position) => {
      const [longitude, latitude] = listOf(position);
      return { longitude, latitude };
    }),
    name: name ?? outerName,
    isRing: type.endsWith('Polygon'),
  }));
}

export const readGeoJson = (json: unknown): Route =>
  routeAmong(
    linesIn(json, undefined, 0),
    'a GeoJSON LineString, MultiLineString or Polygon',
    textOf(field(json, 'name')),
  );
