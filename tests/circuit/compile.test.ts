import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SURFACES, type Circuit } from '../../components/circuit';
import { BadInput } from '../../src/formats/bad-input';
import { compileCircuit } from '../../src/circuit/compile';
import { summarise } from '../../src/circuit/summary';
import { gapAlong, poseAt, reachAlong } from '../../systems/model/lap-position';
import { faultsOf } from './faults';
import {
  compilePoints,
  curve,
  figureOfEight,
  OVAL,
  ring,
  scribbles,
  stadium,
  starLoops,
  withWidth,
} from './shapes';

const range = (values: Float64Array) => [Math.min(...values), Math.max(...values)];
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1));
const oval = compilePoints(OVAL);

describe('any loop', () => {
  test('would be found out if a barrier reached past the middle of a corner', () => {
    const knotted = { ...oval, left: { ...oval.left, barrier: oval.left.barrier.map(() => 70) } };
    expect(faultsOf(knotted).join()).toMatch(/barrier.* gate .*follow is lost/);
  });

  test('round a centre has whole barriers, gates that span them, and lines on the road', () => {
    fc.assert(
      fc.property(starLoops, ({ points, runoff }) => {
        expect(faultsOf(compilePoints(points, { runoff }))).toEqual([]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('however tangled, is either sound or refused with its place', () => {
    const seen = { bridged: 0, refused: 0 };
    fc.assert(
      fc.property(scribbles, ({ points, runoff }) => {
        let circuit;
        try {
          circuit = compilePoints(points, { runoff });
        } catch (error) {
          expect(error).toBeInstanceOf(BadInput);
          expect(error).toRefuse(/near x -?\d+, y -?\d+|The lap is|different points|no infield/);
          seen.refused++;
          return;
        }
        if (circuit.bridges.length > 1) seen.bridged++;
        expect(faultsOf(circuit)).toEqual([]);
      }),
      { seed: 2, numRuns: 30, unbiased: true },
    );
    expect(Math.min(seen.bridged, seen.refused)).toBeGreaterThan(2);
  });
});

describe('barriers', () => {
  test('stand at the run-off where there is room, and each side keeps its own width', () => {
    const { left, right } = compilePoints(
      OVAL.map(({ x, y }) => ({ x, y, left: 4, right: 9 })),
      { runoff: 5 },
    );
    expect([left.edge, left.barrier, right.edge, right.barrier].flatMap(range)).toEqual(
      near(4, 4, 9, 9, 9, 9, 14, 14),
    );
  });

  test('in a tight corner take the inner run-off first, and then the edge', () => {
    const snug = compilePoints(stadium(200, 11));
    expect([snug.left.edge, snug.left.barrier, snug.right.barrier].flatMap(range)).toEqual(
      near(7, 7, 10.2, 10.2, 13, 13),
    );
    const tight = compilePoints(stadium(200, 7.5));
    expect(range(tight.left.edge)).toEqual(near(6.7, 6.7));
    expect([...faultsOf(snug), ...faultsOf(tight)]).toEqual([]);
  });

  test('between a wide road and a narrow one trim neither', () => {
    const points = stadium(600, 12).map((point) => ({ ...point, width: point.y < 0 ? 30 : 8 }));
    const circuit = compilePoints(points);
    expect([circuit.left.edge[0], circuit.left.edge[circuit.count >> 1]]).toEqual(near(15, 4));
    expect(faultsOf(circuit)).toEqual([]);
  });

  test('enclose a skid pad 200 m wide', () => {
    const pad = compilePoints(stadium(1000, 120, 200));
    expect(range(pad.left.edge)).toEqual(near(100, 100));
    expect(faultsOf(pad)).toEqual([]);
  });

  test('need an infield', () => {
    expect(() => compilePoints(ring(50, 100))).toRefuse(/no infield/);
    expect(() => compilePoints(stadium(200, 6))).toRefuse(/no infield/);
    expect(() => compilePoints([...OVAL, ...OVAL.map((p) => ({ ...p, y: p.y + 1 }))])).toRefuse(
      /on top of itself/,
    );
  });

  test('are the same far from the origin', () => {
    const far = compilePoints(OVAL.map((p) => ({ ...p, x: p.x + 700_000, y: p.y - 9_000_000 })));
    expect(faultsOf(far)).toEqual([]);
    expect(far.bounds.maxX - 700_000).toBeCloseTo(173, 1);
    expect(far.lines.racing.offset[100]).toBeCloseTo(oval.lines.racing.offset[100], 2);
  });
});

describe('a crossing', () => {
  test.each([
    ['square', figureOfEight(200, 100)],
    ['shallow', figureOfEight(400, 45)],
  ])('that is %s becomes one bridge, out of reach of the road below', (_, points) => {
    const circuit = compilePoints(points);
    expect(circuit.bridges).toHaveLength(1);
    const [{ overFrom, overTo, underFrom, underTo }] = circuit.bridges;
    for (const middle of [(overFrom + overTo) / 2, (underFrom + underTo) / 2]) {
      const { x, y } = poseAt(circuit, middle);
      expect(Math.hypot(x, y)).toBeLessThan(2);
    }
    expect(gapAlong(circuit, underTo, overFrom)).toBeGreaterThan(reachAlong(circuit, underTo));
    expect(range(circuit.left.edge)).toEqual(near(7, 7));
    expect(faultsOf(circuit)).toEqual([]);
  });

  test('on the finish line has a span that wraps past it', () => {
    const points = figureOfEight(200, 100);
    const circuit = compilePoints([...points.slice(10), ...points.slice(0, 10)]);
    const [bridge, ...others] = circuit.bridges;
    expect(others).toEqual([]);
    expect(bridge.overFrom > bridge.overTo || bridge.underFrom > bridge.underTo).toBe(true);
    expect(faultsOf(circuit)).toEqual([]);
  });

  test('is one of three on a trefoil', () => {
    const trefoil = curve(48, (a) => [
      70 * (Math.sin(a) + 2 * Math.sin(2 * a)),
      70 * (Math.cos(a) - 2 * Math.cos(2 * a)),
    ]);
    expect(compilePoints(withWidth(trefoil)).bridges).toHaveLength(3);
  });
});

describe('gates', () => {
  const distances = (gates: unknown) =>
    compilePoints(OVAL, { gates }).gates.map((gate) => gate.distance);
  const lap = oval.lengthMetres;

  test('are evenly spaced or placed by the file, and the finish line is the last', () => {
    expect(distances(2)).toEqual([lap / 2, lap]);
    expect(distances([10, 500])).toEqual([10, 500, lap]);
    const { x1, y1, x2, y2 } = oval.gates[3];
    expect([x1, y1, x2, y2]).toEqual(near(0, 13, 0, -13));
  });

  test('are in order and at least 10 m apart', () => {
    expect(distances(77)).toHaveLength(77);
    expect(() => distances(78)).toRefuse(/78 gates do not fit/);
    expect(() => distances([300, 200])).toRefuse(/gates\[1\] is out of place/);
    expect(() => distances([lap - 9])).toRefuse(/gates\[0\] is out of place/);
  });
});

test('a short circuit takes only the cars that fit on a third of its lap', () => {
  const short = compilePoints(ring(16.5, 8));
  expect([short.grid.length, summarise(short.file).maxCars, oval.grid.length]).toEqual([6, 6, 20]);
  expect(faultsOf(short)).toEqual([]);
});

describe('the side of the road', () => {
  const hairpins = (theme: string) => compilePoints(stadium(400, 25), { theme });
  const gravel = (side: Circuit['left']) =>
    Array.from(side.runoff.keys()).filter((i) => SURFACES[side.runoff[i]] === 'gravel');

  test('has a kerb at each apex and exit, and none on the straights', () => {
    const { left, right, spacing } = hairpins('parkland');
    const [apex, exit] = [200 + 12.5 * Math.PI, 220 + 25 * Math.PI].map((m) =>
      Math.round(m / spacing),
    );
    expect([left.kerb[apex], right.kerb[exit], left.kerb[0], right.kerb[0]]).toEqual([
      1.3, 1.3, 0, 0,
    ]);
  });

  test('has gravel outside corners that follow hard braking, in every theme', () => {
    const park = hairpins('parkland');
    expect(gravel(park.right).length).toBeGreaterThan(60);
    expect(gravel(park.right).every((i) => Math.abs(park.x[i]) > 180)).toBe(true);
    const flatOut = compilePoints(stadium(400, 150));
    expect([park.left, flatOut.right].flatMap(gravel)).toEqual([]);
    expect(gravel(hairpins('city').right)).toEqual(gravel(park.right));
  });
});

describe('the key', () => {
  test('is the same whatever the name, theme or scenery, and in the summary', () => {
    const dressed = compilePoints(OVAL, { name: 'Other', theme: 'city', scenery: { seed: 3 } });
    expect([dressed.key, summarise(oval.file).key]).toEqual([oval.key, oval.key]);
  });

  test('changes with shape, scale, direction, width, surface, run-off and gates', () => {
    const changes = [
      {},
      { points: OVAL.map((p, i) => (i === 2 ? { ...p, x: p.x + 0.1 } : p)) },
      { points: OVAL.map((p) => ({ ...p, x: p.x * 1.01, y: p.y * 1.01 })) },
      { points: [OVAL[0], ...OVAL.slice(1).reverse()] },
      { points: OVAL.map((p) => ({ ...p, width: 15 })) },
      { points: OVAL.map((p) => ({ ...p, surface: 'snow' as const })) },
      { runoff: 7 },
      { gates: 5 },
    ];
    const keys = changes.map((change) => summarise({ ...oval.file, ...change }).key);
    expect(new Set(keys).size).toBe(changes.length);
  });
});

test('compiling reports rising progress up to 1, and gives plain data that never varies', () => {
  const shares: number[] = [];
  const circuit = compileCircuit(oval.file, { onProgress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  expect(structuredClone(circuit)).toEqual(oval);
});
