import { describe, expect, test } from 'vitest';
import { read } from './read';
import * as routes from './routes';

const { blob, csv, gpx, inDegrees, lapLength, laps, lengthError, oval } = routes;

const LAP = oval();
const DRIVEN = laps(LAP, 2.2);
const FIXES = inDegrees(DRIVEN);
const { key } = read(gpx(DRIVEN));
const log = (top, cells, delimiter = ',') =>
  csv(
    FIXES.map(([lon, lat], i) => cells(lat, lon, i / 2)),
    top,
    delimiter,
  );
const quoted = (...cells) => cells.map((cell) => `"${cell}"`);

const AIM = `"Format","AiM CSV File"\n"Venue","Home Farm"\n"Sample Rate","2"\n"Beacon Markers","45.7","91.4"\n
"Time","GPS Speed","GPS LatAcc","GPS LonAcc","GPS Latitude","GPS Longitude"`;
const aim = (rows) =>
  log(`${AIM}\n${rows}\n`, (lat, lon, s) => quoted(s, 144, 0.5, -0.2, lat, lon));
const RACE_CHRONO = `This file is created using RaceChrono v9.1.3 ( http://racechrono.com/ ).
Format,3\nTrack name,"Home Farm"\nCreated,22/02/2026,10:00\n
timestamp,lap_number,latitude,longitude,speed,lateral_acc,longitudinal_acc,speed,x_acc,y_acc
unix time,,deg,deg,m/s,G,G,m/s,G,G
,,100: gps,100: gps,100: gps,calc,calc,calc,101: acc,101: acc`;
const raceChrono = log(RACE_CHRONO, (lat, lon, s) => [1.7e9 + s, '', lat, lon, 40, 0, 0, 40, 0, 0]);
const plain = (top) => log(top, (lat, lon, s) => [s, lat, lon]);

test.each([
  ['AiM', aim('"s","km/h","g","g","deg","deg"')],
  [
    'AiM with its channels numbered',
    aim(`${AIM.split('\n').at(-1)}\n"sec","km/h","g","g","°","°"\n"","1","2","3","4","5"`),
  ],
  ['RaceChrono', raceChrono],
  [
    'RaceChrono with rows for other channels',
    raceChrono.replace(/\n17/g, '\n17,,,,,,,,0.1,0.2\n17'),
  ],
  [
    'VESC, before its first fix',
    log(
      'ms_today;accX;accY;gnss_lat;gnss_lon;\n5;0;0;0.0;0.0;\n9;0;0;0.0;0.0;',
      (lat, lon, s) => [s * 1000, 0, 1, lat, lon, ''],
      ';',
    ),
  ],
  [
    'VESC Express',
    plain('t_day:Time:s:3:0:1,gnss_lat:Latitude:°:7:0:0,gnss_lon:Longitude:°:7:0:0'),
  ],
  [
    'RaceCapture',
    plain(
      '"Interval"|"ms"|0|0|1,"Latitude"|"Degrees"|-180.0|180.0|10,"Longitude"|"Degrees"|-180.0|180.0|10',
    ),
  ],
  ['a phone', plain('loggingTime(txt),locationLatitude(WGS84),locationLongitude(WGS84)')],
  ['a receiver', plain('INDEX,LATITUDE N/S,LONGITUDE E/W')],
  ['a logger that loses its fix', plain('t,lat,lon').replace('\n9,', '\n8.7,NaN,NaN\n9,')],
  ['a logger that was switched off in a row', `${plain('t,lat,lon')}999,50.4`],
])("the table of %s is the same circuit as the recording's GPX", (_, content) => {
  expect(read(content).key).toBe(key);
});

test.each([
  ['semicircles', 2 ** 31 / 180],
  ['rad', Math.PI / 180],
])('positions may be in %s', (unit, factor) => {
  const content = log(`lat,lon\n${unit},${unit}`, (lat, lon) => [lat * factor, lon * factor]);
  expect(lengthError(read(content), LAP)).toBeLessThan(0.01);
});

test("the venue in a logger's title block names the circuit", () => {
  expect([aim(''), raceChrono].map((content) => read(content).name)).toEqual([
    'Home Farm',
    'Home Farm',
  ]);
});

test('lateral and longitudinal forces are not taken for a position', () => {
  const rows = LAP.map((point) => [0.4, 0.1, ...point]);
  expect(read(csv(rows, 'Lat G,Long G,car_x,car_y')).key).toBe(read(csv(LAP)).key);
});

describe('x and y in unnamed units', () => {
  const STEP = lapLength(LAP) / LAP.length;
  /** At 40 m/s. */
  const telemetry = (header, perMetre, cells) =>
    csv(
      LAP.map(([x, y], i) => [...cells((i * STEP) / 40, i * STEP), x * perMetre, y * perMetre]),
      header,
    );
  const clock = (s) => `0 days 00:00:${s.toFixed(6).padStart(9, '0')}`;

  test.each([
    ["FastF1's times and speeds", ',Time,Speed,X,Y', 10, (s) => [7, clock(s), 144]],
    ['a distance', 'Distance,X,Y', 10, (_, metres) => [metres]],
    ['a distance in kilometres', 'Distance (km),X,Y', 100, (_, metres) => [metres / 1000]],
    ['a speed in miles an hour', 'time,speed_mph,x,y', 1 / 0.3048, (s) => [s, 89.5]],
    ['a speed in metres a second', 'time,speed,x,y', 1, (s) => [s, 40]],
    ['a time in milliseconds', 'time,speed,x,y', 1, (s) => [s * 1000, 144]],
    ['a speed that is of no use', 'time,speed,x,y', 1, (s) => [s, 17]],
  ])('are brought to metres by %s', (_, header, perMetre, cells) => {
    const circuit = read(telemetry(header, perMetre, cells));
    expect(lengthError(circuit, LAP)).toBeLessThan(0.01);
    expect(/in units of/.test(circuit.repairs)).toBe(perMetre !== 1);
  });

  test.each([
    [12, /75 m long/, 7540],
    [1e4, /62.8 km long/, 6283],
    [0.5, /3 m long/, 3142],
  ])('that make a ring of radius %d leave the length to the player', (radius, length, guess) => {
    const { doubt, lengthMetres } = read(csv(blob(radius === 12 ? 20 : 200, radius, [])));
    expect(doubt).toMatch(length);
    expect(doubt).toContain('units may be the cause');
    expect(lengthMetres / guess).toBeCloseTo(1, 1);
  });

  test('that make a very long lap are questioned, unless the file names them', () => {
    expect(read(csv(blob(400, 3000, []))).repairs).toContain('units may be the cause');
    expect(read(csv(blob(400, 3000, []), 'x_m,y_m')).repairs).not.toContain('units');
  });
});

test("a model's road is widened, and its lap made longer only where that leaves no room", () => {
  const model = (loop) =>
    read(
      csv(
        loop.map((it) => [...it, 2.2]),
        'x,y,width',
      ),
    );
  const roomy = model(oval(120, 20, 2));
  expect(roomy.repairs).toContain('Widened the road from 2.2 m to 7 m');
  expect(roomy.file.points[0]).toEqual({ x: 0, y: 0, width: 7 });
  expect(lengthError(roomy, oval(120, 20, 2))).toBeLessThan(0.001);
  expect(model(oval(120, 2, 0.5)).repairs).toMatch(/Made the lap [\d.]+ times as long/);
});
