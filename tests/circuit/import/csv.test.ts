import { describe, expect, test } from 'vitest';
import { read } from './read';
import { blob, closed, csv, geoJson, inDegrees } from './routes';

const LOOP = blob(40, 80).map(([x, y]) => [Number((x + 1000).toFixed(3)), Number(y.toFixed(3))]);
const ROWS = LOOP.map((point, i) => [...point, 5.074 + (i % 2), 6.25]);
const HEADER = 'x_m,y_m,w_tr_right_m,w_tr_left_m';
const CLEAN = csv(ROWS, HEADER);
const POINTS = ROWS.map(([x, y, right, left]) => ({ x, y, left, right }));

const eachCell = (change, delimiter = ',') =>
  csv(
    ROWS.map((row) => row.map(change)),
    HEADER.replaceAll(',', delimiter),
    delimiter,
  );
const inLocale = (locale) => (value) => value.toLocaleString(locale, { minimumFractionDigits: 2 });
/** The clean file with one row, counted as a spreadsheet does, replaced. */
const withRow = (number, text) =>
  CLEAN.split('\n')
    .with(number - 1, text)
    .join('\n');

describe('a table in metres', () => {
  test('keeps its coordinates, its start and its right and left widths exactly', () => {
    const { file, repairs } = read(CLEAN);
    expect(file.points).toEqual(POINTS);
    expect(repairs).toBe('');
  });

  test.each([
    ['a header that is a comment', `# ${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16 and tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',')],
    ['tabs and decimal commas', CLEAN.replaceAll(',', '\t').replaceAll('.', ',')],
    ['quoted decimal commas', eachCell((value) => `"${String(value).replace('.', ',')}"`)],
    ['German thousands', eachCell(inLocale('de'), ';')],
    ['French thousands', eachCell(inLocale('fr'), ';')],
    ['English thousands', eachCell((value) => `"${inLocale('en')(value)}"`)],
    ['quoted numbers after spaces', eachCell((value) => ` "${value}"`)],
    ['exponents', eachCell((value) => value.toExponential().toUpperCase())],
    ['units in the cells', eachCell((value) => `${value} m`)],
    ['typeset minus signs', CLEAN.replaceAll('-', '−')],
    ['negatives in brackets', eachCell((value) => (value < 0 ? `(${-value})` : value))],
    ['full-width digits', CLEAN.replaceAll('5', '５')],
    ['columns lined up with spaces', eachCell((value) => String(value).padStart(12), ' ')],
    ['a header in words', csv(ROWS, 'X (m),Y (m),Right width [m],Left Width [m]')],
    ['no header', csv(ROWS, '')],
    ['a title', `Lap 2, surveyed in x and y\n\n${CLEAN}`],
    ['a title and no header', `My circuit,,,\n${csv(ROWS, '')}`],
    ["a logger's settings", `Rate,10,20\nVehicle,Kart\n${CLEAN}`],
    ['a line that names the separator', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['a row of units', CLEAN.replace('\n', '\n[m],[m],[m],[m]\n')],
    ['empty rows', CLEAN.replaceAll('\n', '\n\n,,,\n')],
    ['comments and a note at the foot', `${CLEAN.replace('\n', '\n# turn 1, 2\n')}Exported today`],
    ['the first point again at the end', csv(closed(ROWS), HEADER)],
    [
      'every point twice',
      csv(
        ROWS.flatMap((row) => [row, row]),
        HEADER,
      ),
    ],
    ['three laps', csv([...ROWS, ...ROWS, ...ROWS], HEADER)],
    [
      'a row number first and no header',
      csv(
        ROWS.map((row, i) => [i + 1, ...row]),
        '',
      ),
    ],
    [
      'other columns, in another order',
      csv(
        ROWS.map(([x, y, right, left], i) => [i, left, '"a, b"', y, 31.5, x, right]),
        'id,W_LEFT,Note,Y,z,X,W_RIGHT',
      ),
    ],
  ])('is the same circuit with %s', (_, content) => {
    expect(read(content).file.points).toEqual(POINTS);
  });

  test.each([
    ['x,y,width', 14, 14],
    ['', 14, 14],
    ['x,y,half_width', 7, 14],
    ['x,y,elevation', 14, 12],
    ['', 420, 12],
    ['', 0, 12],
  ])('under the header "%s", a third column of %d makes a road of %d m', (header, third, width) => {
    const { file } = read(
      csv(
        LOOP.map((point) => [...point, third]),
        header,
      ),
    );
    expect(file.points).toEqual(LOOP.map(([x, y]) => ({ x, y, width })));
  });

  test('is converted from the unit that its header names', () => {
    const feet = LOOP.map((point) => point.map((metres) => metres / 0.3048));
    expect(read(csv(feet, 'x (ft),y (ft)')).key).toBe(read(csv(LOOP)).key);
  });

  test('carries the width through a row without one, and widens a slight pinch', () => {
    expect(read(withRow(4, LOOP[2].join())).file.points[2]).toEqual({
      ...POINTS[1],
      x: LOOP[2][0],
      y: LOOP[2][1],
    });
    const pinched = read(withRow(4, `${LOOP[2]},2.5,2.9`));
    expect(pinched.file.points[2]).toMatchObject({ right: 2.8, left: 3.2 });
    expect(pinched.repairs).toMatch(/Widened the road at 1 point .* row 4/);
  });

  test('takes its name from the file', () => {
    expect(read(CLEAN, 'C:\\tracks\\Old_Airfield.csv').name).toBe('Old Airfield');
  });
});

describe('a table in degrees', () => {
  const route = blob(60, 150);
  const positions = inDegrees(route, [-46.7, -23.7]);
  const { key } = read(geoJson(route, [-46.7, -23.7]));

  test.each([
    ['lon,lat', ([lon, lat]) => [lon, lat]],
    ['Latitude (deg),Longitude (deg),Altitude', ([lon, lat]) => [lat, lon, 760]],
    ['x,y,GPS_Lat,GPS_Lng', ([lon, lat]) => [0.1, 0.2, lat, lon]],
    ['lat,long', ([lon, lat]) => [`${-lat}° S`, `${-lon}° W`]],
  ])('under "%s" is the same circuit as the GeoJSON', (header, cells) => {
    expect(read(csv(positions.map(cells), header)).key).toBe(key);
  });

  test.each(['', 'x,y'])('is not guessed at under the header "%s"', (header) => {
    expect(() => read(csv(positions, header))).toRefuse(/look like degrees.*"latitude"/);
  });
});

test.each([
  ['a text cell', withRow(7, '1010,oops,5,5'), /y in row 7 is "oops"/],
  ['a text cell below a title', `Title\n\n${withRow(7, 'n/a,3,5,5')}`, /x in row 9 is "n\/a"/],
  ['a text cell in the first row', withRow(2, 'abc,3,5,5').replace(HEADER, ''), /x in row 2/],
  ["a spreadsheet's error", withRow(7, '#REF!,3,5,5'), /x in row 7 is "#REF!"/],
  ['a number too large', withRow(7, '1e999,3,5,5'), /x in row 7/],
  ['a missing cell', withRow(7, '1010,,5,5'), /y in row 7 is missing/],
  ['a decimal comma among commas', withRow(7, '1010,5,3,5,5'), /Row 7 has 5 cells/],
  ['an open quotation mark', withRow(7, '"1010,3,5,5'), /row 7 is never closed/],
  ['a negative width', withRow(7, '1010,3,-5,15'), /row 7 is negative/],
  ['a road of 2 m', withRow(7, '1010,3,1,1'), /row 7 is 2 m wide/],
  ['a road of 300 m', withRow(7, '1010,3,150,150'), /row 7 is 300 m wide/],
  ['only a right width', csv(ROWS, 'x,y,right,z'), /right width but no left/],
  [
    'an empty left column',
    csv(
      LOOP.map((it) => [...it, 5]),
      HEADER,
    ),
    /Row 2 .* one side only/,
  ],
  ['two columns for x', csv(ROWS, 'x,y,X,z'), /two columns for x/],
  ['an unknown header', csv(LOOP, 'a,b'), /header in row 1, "a, b"/],
  [
    'a width or an elevation',
    csv(
      LOOP.map((it) => [...it, 120]),
      '',
    ),
    /not clear .* row 1/,
  ],
  [
    'a mark for decimals or thousands',
    'x;y\n100;100\n1,200;100\n1,200;900\n100;900',
    /row 3, "1,200" could mean 1.2 or 1200/,
  ],
  ['a latitude of 95', 'lat,lon\n50,5\n95,5\n50,6\n51,6', /latitude in row 3 is 95/],
  ['three points', 'x,y\n0,0\n100,0\n0,100\n0,0', /at least 4 different points.* has 3/],
  ['a header alone', HEADER, /no points/],
  ['only words', 'Dear diary,\ntoday I raced.', /no coordinates/],
])('a table with %s is refused with the cause', (_, content, cause) => {
  expect(() => read(content)).toRefuse(cause);
});
