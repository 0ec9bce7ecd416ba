import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_IDS } from '../../../src/circuit/built-in';
import { compileById } from '../../../src/circuit/by-id';
import { fileOf } from '../../../src/circuit/edit/draft';
import { applyEdit } from '../../../src/circuit/edit/edits';
import { inspect } from '../../../src/circuit/edit/inspect';
import { mendKnots } from '../../../src/circuit/edit/mend';
import { designOf } from '../../../src/circuit/edit/open';
import { knotsOfStroke } from '../../../src/circuit/edit/stroke';
import { nearestTo, traceOf } from '../../../src/circuit/edit/trace';
import { circuitLink } from '../../../src/circuit/link';
import { say } from '../../../src/text';
import { simulate } from '../../support/races';
import { shakyLoop } from './strokes';
import { anyEdit, designThrough, drawn, OVAL } from './support';

/** Raise it for a longer search. */
const RUNS = Number(process.env.EDITOR_RUNS ?? 1);

const loops = Array.from({ length: 100 * RUNS }, (_, seed) => drawn(seed));
const verdicts = loops.map((design) => inspect(design));

const gapTo = (place, points) => {
  const nearest = points[nearestTo(place, points)];
  return Math.hypot(nearest.x - place.x, nearest.y - place.y);
};

function expectRivalsToFinish(circuit) {
  const cars = Array.from({ length: 8 }, () => ({ driver: 'ai' }));
  const report = simulate(circuit, { cars, laps: 1 });
  expect(report.cars.map(({ finished }) => finished)).toEqual(Array(8).fill(true));
}

test('95% of shaky finger loops become circuits, and the rest are marked where they are wrong', () => {
  const faults = verdicts.flatMap((it) => (it.kind === 'faulty' ? [it.faults] : []));
  expect(faults.length).toBeLessThanOrEqual(0.05 * loops.length);
  for (const [{ place }] of faults) expect(place).not.toBeNull();
});

test('a drawn circuit has a handful of points, and a link of under 2,000 characters', () => {
  for (const design of loops) {
    expect(design.knots.length).toBeLessThan(50);
    const link = circuitLink('https://example.com/games/late-apex/', {
      kind: 'file',
      file: fileOf(design),
    });
    expect(link.length).toBeLessThan(2000);
  }
});

test('a drawn circuit keeps to its stroke, and a figure of eight gets a bridge', () => {
  for (const seed of [1, 6, 11, 16]) {
    const road = traceOf(loops[seed].knots, 2);
    const gaps = shakyLoop(seed).map((place) => gapTo(place, road));
    expect(gaps.toSorted((a, b) => a - b)[Math.floor(0.9 * gaps.length)]).toBeLessThan(12);
    expect(verdicts[seed].circuit.bridges).toHaveLength(1);
  }
});

test('a tap or a dash is no loop', () => {
  const dash = Array.from({ length: 30 }, (_, i) => ({ x: 5 * i, y: i % 2 }));
  const rest = Array(9).fill({ x: 1, y: 1 });
  expect([[], dash, rest].map(knotsOfStroke)).toEqual([null, null, null]);
});

test('eight rivals finish drawn circuits', { timeout: 60_000 * RUNS }, () => {
  for (const it of verdicts.slice(0, 10 * RUNS)) if (it.circuit) expectRivalsToFinish(it.circuit);
});

test('whatever edits make is marked, or eight rivals finish it', { timeout: 60_000 * RUNS }, () => {
  const runs = fc.array(anyEdit, { minLength: 3, maxLength: 12 });
  let accepted = 0;
  const property = fc.property(fc.nat(99), runs, (seed, edits) => {
    const verdict = inspect(edits.reduce((it, edit) => applyEdit(it, edit(it)), loops[seed]));
    if (verdict.kind === 'faulty') return verdict.faults.length > 0;
    accepted++;
    expectRivalsToFinish(verdict.circuit);
    return true;
  });
  fc.assert(property, { seed: 3, numRuns: 25 * RUNS, endOnFailure: true });
  expect(accepted).toBeGreaterThan(5 * RUNS);
});

const moved = (from, x, y) =>
  applyEdit(OVAL, { kind: 'move', stretch: { from, count: 1 }, by: { x, y } });

test.each([
  ['two roads that touch', moved(4, 0, -118), /on top of itself|too narrow/, { x: 0, y: 0 }],
  [
    'a spike',
    designThrough([
      ...OVAL.knots.slice(0, 4).map(({ x, y }) => [x, y]),
      [30, 120],
      [3, 150],
      [3, 175],
      [3, 200],
      [-3, 200],
      [-3, 175],
      [-3, 150],
      [-30, 120],
      [-100, 120],
      [-160, 60],
      [-100, 0],
    ]),
    /on top of itself|too sharp|doubles back/,
    { x: 0, y: 160 },
  ],
])('%s: marked at the place, and mended in one step', (_, design, reason, where) => {
  const { faults } = inspect(design);
  const [{ fact, place }] = faults;
  expect(say(fact)).toMatch(reason);
  expect(gapTo(place, [where])).toBeLessThan(60);
  const knots = mendKnots(design.knots, faults);
  expect(inspect({ ...design, knots }).kind).toBe('sound');
  expect(gapTo({ x: 160, y: 60 }, traceOf(knots, 1))).toBeLessThan(2);
});

test('mending leaves the points that are far from a fault exactly as they were', () => {
  const { knots: before } = designOf(compileById('willow-park').file);
  const beside = (x, y) => ({ ...before[12], x: before[12].x + x, y: before[12].y + y });
  const kinked = before.toSpliced(13, 0, beside(0, 25), beside(2, 0));
  const { faults } = inspect({ ...OVAL, knots: kinked });
  const far = before.filter((knot) => gapTo(knot, before.slice(12, 14)) > 170);
  expect(far.length).toBeGreaterThan(4);
  expect(mendKnots(kinked, faults)).toEqual(expect.arrayContaining(far));
});

test('a lap too short for a grid is marked as a whole', () => {
  const { faults } = inspect(applyEdit(OVAL, { kind: 'scale', factor: 0.24 }));
  expect(faults.map(({ fact, place }) => [say(fact), place])).toEqual([
    ['The lap is too short for a grid of cars.', null],
  ]);
});

test.each([...BUILT_IN_IDS, 'random-3'])('%s opens in the editor as the same road', (id) => {
  const original = compileById(id);
  const { circuit } = inspect(designOf(original.file));
  expect(circuit.lengthMetres / original.lengthMetres).toBeCloseTo(1, 2);
  expect(circuit.bridges).toHaveLength(original.bridges.length);
  expect(new Set(circuit.surface)).toEqual(new Set(original.surface));
});

test('a dense import on a map grid, off the middle of its road, opens with few points', () => {
  const points = Array.from({ length: 3000 }, (_, i) => {
    const angle = (2 * Math.PI * i) / 3000;
    return { x: 5e6 + 300 * Math.cos(angle), y: 200 * Math.sin(angle), left: 2, right: 10 };
  });
  const design = designOf({ ...fileOf(OVAL), points });
  expect(design.knots.length).toBeLessThan(20);
  expect(design.knots[0]).toEqual({ x: 4, y: 0, width: 12, surface: 'asphalt' });
  expect(inspect(design).kind).toBe('sound');
});

test('a circuit that is opened and only renamed keeps its key, and so its records', () => {
  const { file, key } = compileById('random-3');
  const renamed = applyEdit(designOf(file), {
    kind: 'set',
    changes: { name: 'New', theme: 'snow' },
  });
  expect(renamed.knots.length).toBeLessThan(file.points.length);
  expect(inspect(renamed, file).circuit).toMatchObject({ key, name: 'New', theme: 'snow' });
  expect(inspect(applyEdit(renamed, { kind: 'reverse' }), file).circuit.key).not.toBe(key);
});
