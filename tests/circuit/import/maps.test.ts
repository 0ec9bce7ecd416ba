import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { read } from './read';
import * as routes from './routes';

const { blob, bytesOf, closed, collection, feature, geoJson, inDegrees } = routes;
const { gpx, gpxOf, gpxPoints, kml, kmlCoordinates, kmlOf, lapLength, moved, signedArea } = routes;

const LOOP = blob(60, 150);
const RING = closed(LOOP);
const DEGREES = inDegrees(RING);
const [A, B, C] = [DEGREES.slice(0, 21), DEGREES.slice(20, 41), DEGREES.slice(40)];
const lines = (...parts) => collection(feature('MultiLineString', parts));
const line = { type: 'LineString', coordinates: DEGREES };

describe('the same road', () => {
  const { key } = read(geoJson(RING));

  test.each([
    ['a bare LineString', JSON.stringify(line)],
    ['a Feature', JSON.stringify(feature('LineString', DEGREES))],
    ['a GeometryCollection', JSON.stringify({ type: 'GeometryCollection', geometries: [line] })],
    ['a Polygon with a hole', collection(feature('Polygon', [DEGREES, inDegrees(blob(8, 20))]))],
    ['a MultiPolygon', collection(feature('MultiPolygon', [[DEGREES]]))],
    [
      'a line with elevations',
      collection(
        feature(
          'LineString',
          DEGREES.map((it) => [...it, 9]),
        ),
      ),
    ],
    [
      'a line among markers',
      collection(
        feature('Point', A[3]),
        { type: 'Feature', geometry: null },
        feature('LineString', DEGREES),
      ),
    ],
    ['lines in order', lines(A, B, C)],
    ['lines shuffled and turned round', lines(A, C.toReversed(), B)],
    ['a Feature for each part', collection(...[A, B, C].map((it) => feature('LineString', it)))],
    [
      'JSON with a comment, a last comma and a fence',
      `\`\`\`json\n// mine\n${JSON.stringify(line).replace(/}$/, ',}')}\n\`\`\``,
    ],
    ['a GPX track', gpx(RING)],
    ['GPX in UTF-16', Buffer.from(`\ufeff${gpx(RING)}`, 'utf16le')],
    ['GPX after a blank line', `\n${gpx(RING)}`],
    ['a GPX route', gpxOf(`<wpt lat="1" lon="2"/><rte>${gpxPoints(RING, 'rtept')}</rte>`)],
    [
      'GPX with a pause',
      gpxOf(
        `<trk><trkseg>${gpxPoints(RING.slice(0, 9))}</trkseg><trkseg>${gpxPoints(RING.slice(9))}</trkseg></trk>`,
      ),
    ],
    ['a KML path', kml(RING)],
    ['KML with spaces after its commas', kml(RING).replaceAll(',', ', ')],
    ['KML with a prefix', kml(RING).replace(/<(\/?)(?=\w)/g, '<$1k:')],
    [
      'a KML polygon',
      kmlOf(
        `<Polygon><outerBoundaryIs><LinearRing>${kmlCoordinates(RING)}</LinearRing></outerBoundaryIs></Polygon>`,
      ),
    ],
    [
      'a KML recording',
      kmlOf(
        `<gx:Track>${DEGREES.map(([lon, lat]) => `<gx:coord>${lon} ${lat} 3</gx:coord>`).join('')}</gx:Track>`,
      ),
    ],
    ['KMZ', zipSync({ 'icon.png': new Uint8Array(9), 'doc.kml': bytesOf(kml(RING)) })],
  ])('has the same key as %s', (_, content) => {
    expect(read(content).key).toBe(key);
  });
});

test.each([
  ['the equator', [0, 0]],
  ['the south', [-46.7, -23.7]],
  ['the antimeridian', [180, -16.8]],
  ['the Arctic', [15.6, 78.2]],
  ['the South Pole', [0, -89.9995]],
])('a circuit at %s keeps its length and is not mirrored', (_, place) => {
  const { lengthMetres, line } = read(geoJson(RING, place));
  expect(lengthMetres / lapLength(LOOP)).toBeCloseTo(1, 1.8);
  expect(signedArea(line) / signedArea(LOOP)).toBeCloseTo(1, 1.5);
});

test('north is up and east is to the right', () => {
  const { line } = read(geoJson(RING));
  const [start, later] = [line[0], line[Math.floor(line.length / 3)]];
  const fromStart = [later[0] - start[0] + LOOP[0][0], later[1] - start[1] + LOOP[0][1]];
  const offRoute = routes.walk(RING, 1).map((point) => routes.distance(point, fromStart));
  expect(Math.min(...offRoute)).toBeLessThan(2);
});

test('a pit lane beside the loop is left out', () => {
  const pitLane = inDegrees([
    [LOOP[0][0] + 15, 0],
    [LOOP[0][0] + 20, 90],
  ]);
  const { lengthMetres, loops } = read(lines(pitLane, DEGREES));
  expect(lengthMetres).toBeCloseTo(read(geoJson(RING)).lengthMetres, 0);
  expect(loops).toHaveLength(1);
});

test('laps saved as separate tracks give one lap', () => {
  const { lengthMetres, loops } = read(
    gpxOf(`<trk><trkseg>${gpxPoints(LOOP)}</trkseg></trk>`.repeat(3)),
  );
  expect(loops).toHaveLength(1);
  expect(lengthMetres / lapLength(LOOP)).toBeCloseTo(1, 1.8);
});

test.each([
  [gpx(RING, 'Caf&#233; &amp; &lt;b&gt;back'), 'Café & <b>back'],
  [gpx(RING, '<![CDATA[<img src=x>]]>'), '<img src=x>'],
  [gpx(RING, '007'), '007'],
  [gpx(RING, `two\nlines\u202e ${'x'.repeat(80)}`), `two lines ${'x'.repeat(50)}`],
  [collection(feature('LineString', DEGREES, { Name: 'Harbour' })), 'Harbour'],
  [collection(feature('LineString', DEGREES, { name: { en: 1 } })), 'route'],
  [kml(RING), 'Round the lake'],
])('a name stays one line of text (%#)', (content, name) => {
  expect(read(content).name).toBe(name);
});

const BOMB = '<!DOCTYPE gpx [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>';

test.each([
  [
    'lines that do not meet',
    lines(A, B.slice(6), C.slice(6, 12)),
    /do not join up.*point \d+, \d+ m/,
  ],
  ['markers alone', collection(feature('Point', A[0])), /no route.*LineString/],
  ['waypoints alone', gpxOf(gpxPoints(RING, 'wpt')), /no route.*GPX track/],
  [
    'a word for a coordinate',
    lines(DEGREES.with(4, [5, 'north'])),
    /latitude in point 5 .*"north"/,
  ],
  [
    'a point with no longitude',
    gpx(RING).replace(/ lon="[^"]*"/, ''),
    /longitude in point 1 is missing/,
  ],
  ['coordinates on a map grid', lines(moved(RING, 5e5)), /point 1 .* not on the globe/],
  ['entities', gpx(RING, '&b;').replace('<gpx', `${BOMB}<gpx`), /declares XML entities/],
  ['its XML cut off', gpx(RING).split('\n').slice(0, 20).join('\n'), /cut off/],
  ['a wrong closing tag', gpx(RING).replace('</ele>', '</elf>'), /broken on line 4/],
  ['its JSON cut off', geoJson(RING).slice(0, 300), /JSON is cut off/],
  ['a web page in it', '<!DOCTYPE html><html><body></body></html>', /is a web page/],
  ['other XML in it', '<rss></rss>', /XML, but not GPX.*"rss"/],
  ['a workbook in it', zipSync({ 'xl/workbook.xml': new Uint8Array(9) }), /save it as CSV/],
  ['a picture in it', Uint8Array.from({ length: 999 }, (_, i) => i * 37), /not text/],
  ['nothing in it', ' \n', /empty/],
  ['over 20 MB', new Uint8Array(20_000_001), /over 20 MB/],
  ['over 200,000 rows', '1,2\n'.repeat(200_001), /more than 200,000 points/],
  ['over 200,000 fixes', gpxOf('<trkpt/>'.repeat(200_001)), /more than 200,000 points/],
])('a file with %s is refused with the cause', (_, content, cause) => {
  expect(() => read(content)).toRefuse(cause);
});
