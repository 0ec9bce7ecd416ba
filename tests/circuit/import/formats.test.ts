import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { read } from './read';
import * as routes from './routes';

const { bytesOf, closed, feature, gpx, gpxOf, inDegrees, kml, kmlCoordinates, kmlOf } = routes;
const { lengthError, moved, oval, signedArea } = routes;

const LAP = oval();
const RING = closed(LAP);
const PLACES = inDegrees(RING).map(([lon, lat]) => ({ lat, lon }));
const DETOUR = [LAP[4], [130, -20], [190, -260], [410, -260], [470, -20], LAP[26]];

function expectLap(content) {
  const circuit = read(content);
  expect(lengthError(circuit, LAP)).toBeLessThan(0.007);
  expect(signedArea(circuit.line) / signedArea(LAP)).toBeCloseTo(1, 1.5);
  return circuit;
}

describe('OpenStreetMap', () => {
  const places = [
    ...PLACES.slice(0, -1),
    ...inDegrees(DETOUR.slice(1, -1)).map(([lon, lat]) => ({ lat, lon })),
  ];
  const ids = LAP.map((_, id) => id);
  const ways = [
    { id: 1, nodes: ids.slice(0, 41), role: '' },
    { id: 2, nodes: [...ids.slice(40), 0].toReversed(), role: 'backward' },
    { id: 3, nodes: [4, ...[0, 1, 2, 3].map((i) => LAP.length + i), 26], role: 'pit_lane' },
  ];
  const tags = { type: 'circuit', name: 'Home Farm' };
  const start = { type: 'node', ref: 60, role: 'start' };
  const json = (...elements) => JSON.stringify({ version: 0.6, elements });
  const members = ways.map(({ id, role }) => ({ type: 'way', ref: id, role }));
  const attributes = (values) =>
    Object.entries(values)
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ');
  const element = (tag) => (values) => `<${tag} ${attributes(values)}/>`;
  const xml = [
    ...places.map((place, id) => element('node')({ id, ...place })),
    ...ways.map(
      ({ id, nodes }) =>
        `<way id="${id}">${nodes.map((ref) => element('nd')({ ref })).join('')}</way>`,
    ),
    `<relation id="9">${[start, ...members].map(element('member')).join('')}`,
    ...Object.entries(tags).map(([k, v]) => element('tag')({ k, v })),
    '</relation>',
  ];
  const bare = ways.map(({ id, nodes }) => ({ type: 'way', id, nodes }));

  test.each([
    [
      'JSON with geometry',
      json({
        type: 'relation',
        tags,
        members: [
          { ...start, ...places[60] },
          ...members.map((it, i) => ({ ...it, geometry: ways[i].nodes.map((id) => places[id]) })),
        ],
      }),
    ],
    [
      'JSON with nodes',
      json(
        { type: 'relation', tags, members: [start, ...members] },
        ...bare,
        ...places.map((place, id) => ({ type: 'node', id, ...place })),
      ),
    ],
    ['XML', `<osm version="0.6">${xml.join('\n')}</osm>`],
  ])("as %s gives a relation's lap, name and start", (_, content) => {
    const { name, line, loops } = expectLap(content);
    expect([name, loops.length]).toEqual(['Home Farm', 1]);
    expect(line[0][1] - Math.min(...line.map(([, y]) => y))).toBeCloseTo(200, -1);
  });

  test('without coordinates is refused with what to ask for', () => {
    expect(() => read(json(...bare))).toRefuse(/"out geom"/);
  });

  const gpxWay = (path, desc) =>
    `<trk><desc>highway=raceway\n${desc}</desc><trkseg>${routes.gpxPoints(path)}</trkseg></trk>`;
  const kmlWay = (path, value) =>
    `<Placemark><ExtendedData><Data name="raceway"><value>${value}</value></Data></ExtendedData><LineString>${kmlCoordinates(path)}</LineString></Placemark>`;

  test.each([
    ['GPX', gpxOf(gpxWay(DETOUR, 'raceway=pitlane') + gpxWay(RING, 'oneway=yes'))],
    ['KML', `<kml><Document>${kmlWay(DETOUR, 'pitlane')}${kmlWay(RING, 'track')}</Document></kml>`],
  ])('keeps its tags when exported as %s', (_, content) => void expectLap(content));
});

test("a Garmin route follows the road between its stops, and not the stops' polygon", () => {
  const stops = [0, 23, 46, 69, 92].map((first) => {
    const [stop, ...road] = PLACES.slice(first, first + 23);
    const shape = road.map(({ lat, lon }) => `<gpxx:rpt lat="${lat}" lon="${lon}"/>`).join('');
    return `<rtept lat="${stop.lat}" lon="${stop.lon}"><extensions><gpxx:RoutePointExtension>${shape}</gpxx:RoutePointExtension></extensions></rtept>`;
  });
  expect(read(gpxOf(`<rte>${stops.join('')}</rte>`)).key).toBe(read(gpx(RING)).key);
});

test("a TCX activity's laps are one journey, and its points without a position are passed over", () => {
  const track = (places) =>
    `<Track><Trackpoint><Time>1</Time></Trackpoint>${places.map(({ lat, lon }) => `<Trackpoint><Position><LatitudeDegrees>${lat}</LatitudeDegrees><LongitudeDegrees>${lon}</LongitudeDegrees></Position></Trackpoint>`).join('')}</Track>`;
  const tcx = (body) => `<TrainingCenterDatabase>${body}</TrainingCenterDatabase>`;
  const parts = [PLACES.slice(0, 9), PLACES.slice(12)].map((it) => `<Lap>${track(it)}</Lap>`);
  expectLap(tcx(`<Activities><Activity>${parts.join('')}</Activity></Activities>`));
  const course = tcx(`<Courses><Course><Name>Home</Name>${track(PLACES)}</Course></Courses>`);
  expect(expectLap(course).name).toBe('Home');
});

describe('a log', () => {
  const SOUTH_WEST = inDegrees(RING, [-46.7, -23.7]);
  const minutes = (degrees, width) =>
    (Math.trunc(-degrees) * 100 + (-degrees % 1) * 60).toFixed(5).padStart(width, '0');
  const sentence = (body) => {
    const sum = [...body].reduce((all, letter) => all ^ letter.charCodeAt(0), 0);
    return `$${body}*${sum.toString(16).toUpperCase().padStart(2, '0')}`;
  };
  const nmea = SOUTH_WEST.flatMap(([lon, lat]) => {
    const at = `${minutes(lat, 10)},S,${minutes(lon, 11)},W`;
    return [
      `GNGGA,120000.00,${at},1,08,0.9,5,M,0,M,,`,
      'GPGSV,1,1,00',
      `GNRMC,120000.00,A,${at},48,90,010120,,,A`,
    ];
  }).map(sentence);
  const noFix = sentence('GNGGA,115959.00,0100.00000,S,00100.00000,W,0,00,,,M,,M,,');

  test.each([
    ['several kinds of sentence', nmea.join('\r\n')],
    ['no fix at first', [noFix, ...nmea].join('\n')],
    ['a time on each line', nmea.map((it, i) => `NMEA,${it},${i}`).join('\n')],
    ['no checksums', nmea.map((it) => it.slice(0, -3)).join('\n')],
    ['a sentence cut off at each end', nmea.join('\n').slice(20, -50)],
    [
      'a digit damaged in every tenth',
      nmea.map((it, i) => (i % 10 ? it : it.replace(/(\d)\.(\d+,S)/, '9.$2'))).join('\n'),
    ],
  ])('in NMEA with %s gives its lap', (_, content) => void expectLap(content));

  const vbo = (cells) =>
    `File created on 01/09/2026 at 09:00:00\r\n\r\n[header]\r\nsatellites\r\nlatitude\r\nlongitude\r\nvelocity kmh\r\n\r\n[column names]\r\nsats lat long velocity\r\n\r\n[data]\r\n000 +0.0 +0.0 0\r\n${SOUTH_WEST.map((it) => `009 ${cells(it).join(' ')} 144.0\r\n`).join('')}`;

  test.each([
    ['minutes, west positive', vbo(([lon, lat]) => [lat * 60, -lon * 60])],
    ['minutes, cut off in a row', `${vbo(([lon, lat]) => [lat * 60, -lon * 60])}009 -14`],
    ['degrees', vbo(([lon, lat]) => [lat, lon])],
  ])('in VBO with %s gives its lap, not mirrored', (_, content) => void expectLap(content));
});

describe('an SVG drawing', () => {
  const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
  const PATH = '<path d="M0 200h600a100 100 0 0 0 0-200H0a100 100 0 0 0 0 200z"/>';
  const roundness = ({ line, lengthMetres }) => signedArea(line) / lengthMetres ** 2;
  const ROUNDNESS = signedArea(LAP) / routes.lapLength(LAP) ** 2;

  test.each([
    ['a path', PATH],
    ['a polygon', `<polygon points="${LAP.map(([x, y]) => [x, -y]).join(' ')}"/>`],
    [
      'a path in two parts',
      '<path d="M0 200H600A100 100 0 0 0 600 0"/><path d="M600 0H0A100 100 0 0 0 0 200"/>',
    ],
    [
      'nested transforms',
      `<g transform="scale(1 3)"><g transform="rotate(90)"><path transform="scale(0.33333 1)" d="M0 200h600a100 100 0 0 0 0-200H0a100 100 0 0 0 0 200z"/></g></g>`,
    ],
    [
      'a background, a clip, a marker and a second stroke',
      `<defs><path d="M0 0L9000 0 0 9000z"/></defs><rect width="5000" height="900"/><circle r="9"/>${PATH}${PATH}`,
    ],
  ])('with %s gives its outline, as it is seen, and asks for a length', (_, body) => {
    const circuit = read(svg(body));
    expect(roundness(circuit) / ROUNDNESS).toBeCloseTo(1, 1.5);
    expect(circuit.loops).toHaveLength(1);
    expect(circuit.repairs).toContain('no scale');
  });

  test('may declare entities, as drawing programs do', () => {
    const doctype = '<!DOCTYPE svg [\n<!ENTITY ns "http://ns.adobe.com/Extensibility/1.0/">\n]>';
    expect(read(doctype + svg(PATH)).key).toBe(read(svg(PATH)).key);
  });

  test.each([
    ['<text>Monza</text>', /no outline/],
    ['<path d="M0 0L5 oops"/>', /paths is broken/],
    ['<path d="M0 0L100 0 100 100 300 100 300 0 400 0 500 9"/>', /route is open/],
  ])('with only %s is refused with the cause', (body, cause) => {
    expect(() => read(svg(body))).toRefuse(cause);
  });
});

describe('KML that only links', () => {
  const link = (href) =>
    kmlOf('').replace(
      '<Folder>',
      `<NetworkLink><Link><href>${href}</href></Link></NetworkLink><Folder>`,
    );

  test('is followed inside its KMZ', () => {
    expectLap(
      zipSync({ 'doc.kml': bytesOf(link('files/lap.kml')), 'files/lap.kml': bytesOf(kml(RING)) }),
    );
  });

  test('to somewhere else is refused as that', () => {
    const content = zipSync({ 'doc.kml': bytesOf(link('https://example.com/lap.kml')) });
    expect(() => read(content)).toRefuse(/only links to a map/);
  });
});

describe('GeoJSON on a map grid', () => {
  const onGrid = (name, path) =>
    JSON.stringify({ ...feature('LineString', path), crs: { type: 'name', properties: { name } } });
  const mercator = inDegrees(RING).map(([lon, lat]) =>
    [(lon * Math.PI) / 180, Math.asinh(Math.tan((lat * Math.PI) / 180))].map((it) => it * 6378137),
  );

  test.each([
    ['urn:ogc:def:crs:EPSG::32632', moved(RING, 5e5, 5e6)],
    ['EPSG:3857', mercator],
    ['urn:ogc:def:crs:OGC:1.3:CRS84', inDegrees(RING)],
  ])('is read in %s', (name, path) => void expectLap(onGrid(name, path)));

  test('that the game does not know is refused by its name', () => {
    const content = onGrid('urn:ogc:def:crs:EPSG::2263', moved(RING, 9e5, 2e5));
    expect(() => read(content)).toRefuse(/map grid EPSG:2263/);
  });
});

const binary = (text) => Buffer.from(text.padEnd(64, '\0'), 'latin1');

test.each([
  ['a FIT recording', binary('\x0e\x10\x43\x08\0\0\0\0.FIT')],
  ['a picture', binary('\x89PNG\r\n')],
  ['a PDF', '%PDF-1.7\n1 0 obj'],
  ['a compressed archive', gzipSync(bytesOf(gpx(RING)))],
  ['a shapefile', zipSync({ 'lap.shp': new Uint8Array(9) })],
  ['a GeoPackage', binary('SQLite format 3')],
  ['an AiM XRK log', binary('<hCNF')],
  ['a DXF drawing', '  0\r\nSECTION\r\n  2\r\nHEADER'],
  ['TopoJSON', '{"type":"Topology","arcs":[]}'],
  ['WKT', 'LINESTRING (30 10, 10 30, 40 40)'],
])('%s is named for what it is', (kind, content) => {
  expect(() => read(content)).toRefuse(`The file is ${kind}`);
});
