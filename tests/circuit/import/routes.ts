// Routes of our own making, as lists of [x, y] in metres, and the files that would hold them.

import { createRandom } from '../../../systems/model/random';

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const lapLength = (loop) =>
  loop.reduce((sum, point, i) => sum + distance(point, loop[(i + 1) % loop.length]), 0);

/** Positive for a loop driven anticlockwise. */
export const signedArea = (loop) =>
  loop.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = loop[(i + 1) % loop.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);

const rounded = (metres) => Math.round(metres * 1e4) / 1e4 + 0;

/** An anticlockwise loop whose radius swells by `waves`, each [times round, share, phase]. */
export function blob(
  count = 240,
  radius = 200,
  waves = [
    [2, 0.25, 0.4],
    [3, 0.15, 2],
  ],
) {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    const swell = waves.reduce((sum, [n, share, at]) => sum + share * Math.sin(n * angle + at), 1);
    return [Math.cos(angle), Math.sin(angle)].map((it) => rounded(radius * swell * it));
  });
}

export const figureOfEight = (count = 240) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [rounded(300 * Math.cos(angle)), rounded(130 * Math.sin(2 * angle))];
  });

/** The corners of a route round some city blocks, from the middle of a street. */
export const STREETS = [
  [150, 0],
  [400, 0],
  [400, 160],
  [280, 160],
  [280, 300],
  [120, 300],
  [120, 180],
  [0, 180],
  [0, 0],
];

/** Points about every `step` metres along an open path, its end included. */
export function walk(path, step) {
  const legs = path.slice(1).flatMap((to, i) => {
    const pieces = Math.max(1, Math.round(distance(path[i], to) / step));
    return Array.from({ length: pieces }, (_, k) =>
      path[i].map((from, axis) => from + ((to[axis] - from) * k) / pieces),
    );
  });
  return [...legs, path.at(-1)];
}

export const closed = (loop) => [...loop, loop[0]];

export const laps = (loop, count) =>
  Array.from({ length: Math.round(count * loop.length) }, (_, i) => loop[i % loop.length]);

/** Adds normal noise. With a `memory` near 1 it wanders slowly, as a receiver's does. */
export function jittered(path, metres, seed = 1, memory = 0) {
  const random = createRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  let error = [0, 0];
  return path.map((point) => {
    error = error.map((last) => memory * last + Math.sqrt(1 - memory ** 2) * metres * normal());
    return point.map((value, axis) => value + error[axis]);
  });
}

/** [longitude, latitude] on a sphere, by bearing and distance: not the way the importer does it. */
export function inDegrees(path, [longitude, latitude] = [5.97, 50.44]) {
  const radians = Math.PI / 180;
  const [sin, cos] = [Math.sin(latitude * radians), Math.cos(latitude * radians)];
  return path.map(([x, y]) => {
    const [arc, bearing] = [Math.hypot(x, y) / 6371008, Math.atan2(x, y)];
    const rise = sin * Math.cos(arc) + cos * Math.sin(arc) * Math.cos(bearing);
    const turn = Math.atan2(Math.sin(bearing) * Math.sin(arc) * cos, Math.cos(arc) - sin * rise);
    const east = ((longitude + turn / radians + 540) % 360) - 180;
    return [east, Math.asin(rise) / radians].map((degrees) => Number(degrees.toFixed(8)));
  });
}

export const csv = (rows, header = 'x,y', delimiter = ',') =>
  [...(header ? [header] : []), ...rows.map((row) => row.join(delimiter))].join('\n') + '\n';

export const feature = (type, coordinates, properties = {}) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});

export const collection = (...features) => JSON.stringify({ type: 'FeatureCollection', features });

export const geoJson = (path, at?) => collection(feature('LineString', inDegrees(path, at)));

export const gpxPoints = (path, tag = 'trkpt') =>
  inDegrees(path)
    .map(([lon, lat]) => `<${tag} lat="${lat}" lon="${lon}"><ele>401.5</ele></${tag}>`)
    .join('\n');

export const gpxOf = (body) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">\n${body}\n</gpx>\n`;

export const gpx = (path, name = 'Morning ride') =>
  gpxOf(`<trk><name>${name}</name><trkseg>\n${gpxPoints(path)}\n</trkseg></trk>`);

export const kmlCoordinates = (path) =>
  `<coordinates>\n${inDegrees(path)
    .map((position) => `${position},0`)
    .join('\n')}\n</coordinates>`;

export const kmlOf = (shape) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"><Document><Folder><Placemark><name>Round the lake</name>${shape}</Placemark></Folder></Document></kml>\n`;

export const kml = (path) => kmlOf(`<LineString>${kmlCoordinates(path)}</LineString>`);

export const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** By what share a circuit's length misses a loop's. */
export const lengthError = ({ lengthMetres }, loop) => Math.abs(lengthMetres / lapLength(loop) - 1);

/** Anticlockwise, from the start of the southern straight, which runs along y = 0. */
export function oval(straight = 600, radius = 100, step = 20) {
  const pieces = Math.ceil((Math.PI * radius) / step);
  const half = [
    ...walk(
      [
        [0, 0],
        [straight, 0],
      ],
      step,
    ).slice(0, -1),
    ...Array.from({ length: pieces }, (_, i) => {
      const angle = (Math.PI * i) / pieces;
      return [straight + radius * Math.sin(angle), radius - radius * Math.cos(angle)];
    }),
  ];
  return [...half, ...half.map(([x, y]) => [straight - x, 2 * radius - y])];
}

export const moved = (path, east, north = 0) => path.map(([x, y]) => [x + east, y + north]);
