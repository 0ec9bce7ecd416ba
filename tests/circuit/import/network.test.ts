import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bridgesOf, read } from './read';
import * as routes from './routes';
import { furthestFrom, hiddenLap, ONE_WAY, RACEWAY, streetGrid, venue } from './venues';

const { blob, closed, collection, feature, figureOfEight, inDegrees } = routes;
const { lapLength, lengthError, moved, oval, signedArea } = routes;

const LAP = oval();
const RING = closed(LAP);
/** The southern straight's points are 20 m apart, from x = 0. */
const [SOUTH, REST] = [RING.slice(0, 31), RING.slice(30)];
const PIT_LANE = [LAP[5], [160, -25], [440, -25], LAP[25]];
const LINK = [LAP[20], [420, 100], LAP[56]];
/** Leaves the southern straight and joins it again, adding a fifth to the lap. */
const EXTENSION = [LAP[4], [130, -20], [190, -260], [410, -260], [470, -20], LAP[26]];
const EXTENDED = [...LAP.slice(0, 4), ...EXTENSION, ...LAP.slice(27)];
const named = (name, tags = {}) => ({ ...ONE_WAY, name, ...tags });

function expectLap(circuit, loop) {
  expect(lengthError(circuit, loop)).toBeLessThan(0.02);
  expect(Math.sign(signedArea(circuit.line))).toBe(Math.sign(signedArea(loop)));
  expect(furthestFrom(loop, circuit)).toBeLessThan(8);
}

test('a lap hidden among pit lanes, link roads and spurs, split, reversed and shuffled, is found', () => {
  fc.assert(
    fc.property(
      fc.noBias(fc.nat(1e6)),
      fc.constantFrom('none', 'names', 'one-way'),
      (seed, tagging) => {
        const { lap, file } = hiddenLap(seed, tagging);
        expectLap(read(file), lap);
      },
    ),
    { seed: 7, numRuns: 24 * Number(process.env.IMPORT_RUNS ?? 1), endOnFailure: true },
  );
});

describe('a pit lane', () => {
  test.each([
    { name: 'Pit Lane' },
    { name: 'Boxengasse' },
    { name: 'Voie des stands' },
    { name: 'ピットロード' },
    { raceway: 'pitlane' },
    { service: 'pit_lane' },
    { '@relations': [{ role: 'pit_lane', rel: 1, reltags: { type: 'circuit' } }] },
  ])('is left out by its tags, however long it is: %j', (tags) => {
    const circuit = read(venue([EXTENSION, { ...ONE_WAY, ...tags }], [RING, ONE_WAY]));
    expectLap(circuit, LAP);
    expect(circuit.loops).toHaveLength(1);
    expect(circuit.repairs).toContain('Left out the pit lane');
  });

  test('is left out by its shape, and has the finish line beside it', () => {
    const circuit = read(venue([PIT_LANE, {}], [SOUTH, {}], [REST, {}]));
    expectLap(circuit, LAP);
    expect(circuit.loops).toHaveLength(1);
    const west = Math.min(...circuit.line.map(([x]) => x));
    expect(circuit.line[0][0] - west).toBeCloseTo(400, -1);
  });

  test('has the finish line on the stretch that it stands in for, though another is nearer', () => {
    const narrow = oval(600, 35);
    const lane = [narrow[5], [160, 45], [440, 45], narrow[25]];
    const { line } = read(venue([closed(narrow), ONE_WAY], [lane, named('Pit Lane')]));
    expect(line[0][1]).toBeCloseTo(Math.min(...line.map(([, y]) => y)), -1);
  });

  test.each(['Pit Straight', 'Subida dos Boxes', 'Pittsburgh'])('is not the %s', (name) => {
    expectLap(read(venue([RING, ONE_WAY], [EXTENSION, named(name)])), EXTENDED);
  });
});

describe('the direction', () => {
  const isAnticlockwise = (...ways) => signedArea(read(venue(...ways)).line) > 0;

  test('is that in which most of the length was drawn', () => {
    expect(isAnticlockwise([SOUTH.toReversed(), RACEWAY], [REST, RACEWAY])).toBe(true);
    expect(isAnticlockwise([SOUTH, RACEWAY], [REST.toReversed(), RACEWAY])).toBe(false);
  });

  test('obeys a one-way road, however short', () => {
    expect(isAnticlockwise([REST.toReversed(), RACEWAY], [SOUTH, ONE_WAY])).toBe(true);
    expect(isAnticlockwise([RING, { ...RACEWAY, oneway: '-1' }])).toBe(false);
  });

  test("ignores the signs of a street circuit's streets", () => {
    const member = { '@relations': [{ role: '', rel: 1, reltags: { type: 'circuit' } }] };
    const street = { highway: 'primary', oneway: 'yes', ...member };
    expect(isAnticlockwise([SOUTH.toReversed(), street], [REST, member])).toBe(true);
  });

  test('goes against a one-way road only where no lap can obey it, and says so', () => {
    const against = read(venue([RING, ONE_WAY], [EXTENSION.toReversed(), ONE_WAY]));
    expect(against.loops.filter((loop) => lengthError(loop, EXTENDED) < 0.02)).toEqual([]);
    const { repairs } = read(venue([SOUTH.toReversed(), ONE_WAY], [REST, ONE_WAY]));
    expect(repairs).toMatch(/against one-way roads for (59|60)\d m/);
  });
});

describe('the likeliest lap', () => {
  test('is the longest layout, and the others are on offer under their names', () => {
    const { loops } = read(venue([RING, ONE_WAY], [EXTENSION, ONE_WAY], [LINK, named('Farm')]));
    expectLap(loops[0], EXTENDED);
    expectLap(loops[1], LAP);
    expect(loops.map(({ label }) => label)).toEqual(['route', 'Loop 2', 'Via Farm']);
  });

  test.each([
    ['a ruin', ONE_WAY, { ...ONE_WAY, historic: 'ruins' }],
    ['an escape road', ONE_WAY, named('Turn 1 Escape Road')],
    ['for karts', ONE_WAY, { ...ONE_WAY, sport: 'karting' }],
    ['off a lap of one name', named('Grand Prix Circuit'), named('Endurance Circuit')],
    ["off a relation's lap", { type: 'circuit' }, ONE_WAY],
  ])('leaves out an extension that is %s', (_, lap, extension) => {
    const { loops } = read(venue([RING, lap], [EXTENSION, extension]));
    expectLap(loops[0], LAP);
    expectLap(loops[1], EXTENDED);
  });

  test.each([
    ['is named as the pits', false, named('Pit Lane')],
    ['is drawn the wrong way', true, ONE_WAY],
  ])('has a far longer one on offer, of which a few metres %s', (_, isTurned, tags) => {
    const slip = RING.slice(35, 37);
    const ways = [RING.slice(0, 36), RING.slice(36), LINK].map((way) => [way, ONE_WAY]);
    const { loops } = read(venue(...ways, [isTurned ? slip.toReversed() : slip, tags]));
    expect(loops[0].lengthMetres).toBeLessThan(0.75 * lapLength(LAP));
    expectLap(loops[1], LAP);
  });

  test('goes round once, though a second road would take it round again', () => {
    const [inner, outer] = [300, 360].map((radius) => blob(60, radius, []));
    const twice = [...inner.slice(0, 58), ...outer.slice(2, 58), inner[2]];
    const ways = [closed(inner), twice.slice(57), closed(outer)];
    expect(read(venue(...ways.map((way) => [way, ONE_WAY]))).lengthMetres).toBeLessThan(2400);
  });

  test('goes straight on, rather than turn off for a slightly longer way', () => {
    const block = [LAP[10], [200, -120], [400, -120], LAP[20]];
    expectLap(read(venue([block, {}], [SOUTH, {}], [REST, {}])), LAP);
  });

  test('follows a line round its corners, though a short cut goes straight on from them', () => {
    const lap = [...LAP.slice(0, 11), [200, -150], [400, -150], ...LAP.slice(20)];
    expectLap(read(venue([closed(lap), ONE_WAY], [[LAP[10], LAP[20]], ONE_WAY])), lap);
  });

  test('crosses itself where its roads do, at a junction or on a bridge', () => {
    const eight = closed(figureOfEight());
    const circuit = read(venue([eight.slice(0, 100), ONE_WAY], [eight.slice(99), ONE_WAY]));
    expect(lengthError(circuit, eight)).toBeLessThan(0.01);
    expect(bridgesOf(circuit)).toBe(1);
  });

  test('is a raceway, and not the streets or the fence round it', () => {
    const around = closed(moved(blob(40, 900, []), 300));
    const others = [{ highway: 'primary' }, { leisure: 'sports_centre' }];
    const { loops } = read(venue(...others.map((tags) => [around, tags]), [RING, RACEWAY]));
    expect(loops).toHaveLength(1);
    expectLap(loops[0], LAP);
  });

  test('is drawn once where a relation and its ways are both in the file', () => {
    const relation = feature(
      'MultiLineString',
      [SOUTH, REST].map((it) => inDegrees(it)),
      { type: 'circuit', name: 'Whole' },
    );
    const { loops } = read(collection(relation, feature('LineString', inDegrees(RING), ONE_WAY)));
    expect(loops.map(({ name }) => name)).toEqual(['Whole']);
  });
});

describe('gaps', () => {
  test('of a few metres are closed, at the end of a line or at its side', () => {
    const short = [[405, 5], ...LINK.slice(1, -1), [203, 196]];
    const { loops } = read(venue([SOUTH.slice(0, -1), {}], [moved(REST, 3, 2), {}], [short, {}]));
    expectLap(loops[0], LAP);
    expect(loops[0].repairs).toMatch(/Closed \d\d m of gaps/);
    expect(loops.length).toBeGreaterThan(1);
  });

  test.each([[RACEWAY], [{}]])('in a network are never filled with invented road', (tags) => {
    const ways = [RING.slice(0, 50), RING.slice(53), [LAP[10], [200, -300]]];
    expect(() => read(venue(...ways.map((way) => [way, tags])))).toRefuse(
      /do not join up.*point \d+, 80 m from/,
    );
  });

  test('do not make a lap of a dead end that stops near the track', () => {
    const spur = [...EXTENSION.slice(0, -1), [515, -6]];
    const { loops } = read(venue([RING, ONE_WAY], [spur, ONE_WAY]));
    expect(loops).toHaveLength(1);
    expectLap(loops[0], LAP);
  });
});

test('a lap with a choice of road at thirty places takes the right one at each', () => {
  const lap = blob(240, 1200, []);
  const inside = blob(240, 1175, []);
  const cuts = Array.from({ length: 30 }, (_, i) => [
    [lap[8 * i], ...inside.slice(8 * i + 2, 8 * i + 6), lap[8 * i + 7]],
    {},
  ]);
  expectLap(read(venue(...cuts, [closed(lap), {}])), lap);
});

test('a city with more loops than could be listed offers twelve', () => {
  const { loops } = read(streetGrid(14, 50));
  expect(new Set(loops.map(({ key }) => key)).size).toBe(12);
  expect(loops[0].lengthMetres).toBeGreaterThan(
    0.95 *
      lapLength([
        [0, 0],
        [650, 0],
        [650, 650],
        [0, 650],
      ]),
  );
});

test('a lap is found where every place is joined to every other', () => {
  const ring = blob(24, 400, []);
  const chords = ring.flatMap((a, i) => ring.slice(i + 1).map((b) => [[a, b], RACEWAY]));
  expect(lengthError(read(venue(...chords)), ring)).toBeLessThan(0.02);
});
