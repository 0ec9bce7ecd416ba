import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileOf, parseDraft, writeDraft } from '../../../src/circuit/edit/draft';
import { applyEdit } from '../../../src/circuit/edit/edits';
import { historyOf, record, redo, undo } from '../../../src/circuit/edit/history';
import { traceOf } from '../../../src/circuit/edit/trace';
import { parseCircuitFile } from '../../../src/circuit/file';
import { reverseCircuit } from '../../../src/circuit/reverse';
import { layRoad } from '../../../src/circuit/road';
import { anyEdit, drawn, OVAL } from './support';

const one = (from) => ({ from, count: 1 });
const places = ({ knots }) => knots.map(({ x, y }) => [x, y]);
const edited = (...edits) => edits.reduce(applyEdit, OVAL);
const starts = [OVAL, drawn(1), drawn(3)];
const anyRun = [
  fc.constantFrom(...starts),
  fc.array(anyEdit, { maxLength: 40, size: 'max' }),
] as const;

test('any run of edits undoes to its start, and redoes to its end', () => {
  const property = fc.property(...anyRun, (start, edits) => {
    const untouched = structuredClone(start);
    const end = edits.reduce((it, edit) => record(it, edit(it.present)), historyOf(start));
    const undone = edits.reduce(undo, end);
    expect(undone.present).toEqual(untouched);
    expect(edits.reduce(redo, undone)).toEqual(end);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('whatever edits leave can be drawn, stored and written as a circuit file', () => {
  const property = fc.property(...anyRun, (start, edits) => {
    const design = edits.reduce((it, edit) => applyEdit(it, edit(it)), start);
    const draft = { id: 'a1', design, savedAs: null, editedAt: 5 };
    expect(parseDraft(JSON.parse(JSON.stringify(writeDraft(draft))))).toEqual(draft);
    expect(parseCircuitFile(fileOf(design))).toEqual(fileOf(design));
    expect(traceOf(design.knots, 4).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test('an edit that changes nothing is no step, and a new edit ends what could be redone', () => {
  const start = historyOf(OVAL);
  expect(record(start, { kind: 'finish', knot: 0 })).toBe(start);
  expect(record(start, { kind: 'set', changes: { name: '  ' } })).toBe(start);
  const undone = undo(record(start, { kind: 'reverse' }));
  expect(record(undone, { kind: 'finish', knot: 2 }).future).toEqual([]);
});

test('a moved end of a straight takes the middle of the straight with it', () => {
  const moved = edited({ kind: 'move', stretch: one(3), by: { x: 0, y: 40 } });
  expect(places(moved).slice(2, 6)).toEqual([
    [160, 60],
    [100, 160],
    [0, 140],
    [-100, 120],
  ]);
});

test('a new point takes the surface and the width of the road that it is put on', () => {
  const { knots } = edited(
    { kind: 'surface', stretch: one(1), surface: 'dirt' },
    { kind: 'widen', stretch: one(2), metres: 4 },
    { kind: 'add', after: 1, at: { x: 140, y: 20 } },
  );
  expect(knots[2]).toEqual({ x: 140, y: 20, width: 16, surface: 'dirt' });
});

test('a circuit keeps four points, and its finish line passes to the next point', () => {
  expect(edited({ kind: 'remove', stretch: { from: 1, count: 5 } })).toBe(OVAL);
  expect(places(edited({ kind: 'remove', stretch: { from: 7, count: 2 } }))[0]).toEqual([100, 0]);
});

test('a surface covers the road between the chosen points, and no further', () => {
  const { knots } = edited({ kind: 'surface', stretch: { from: 7, count: 3 }, surface: 'snow' });
  expect(knots.flatMap(({ surface }, i) => (surface === 'snow' ? i : []))).toEqual([0, 7]);
});

test('a straightened stretch is a true straight, and the finish line stays where it was', () => {
  const design = drawn(0);
  const [start, end] = [design.knots[3], design.knots[6]];
  const after = applyEdit(design, { kind: 'straighten', stretch: { from: 3, count: 4 } });
  expect(after.knots[0]).toEqual(design.knots[0]);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  for (const { x, y } of traceOf(after.knots, 2).filter(({ knot }) => knot === 3 || knot === 4)) {
    const off = ((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x)) / length;
    expect(Math.abs(off)).toBeLessThan(0.1);
  }
});

test('reversing in the editor gives the circuit that its reversed id does', () => {
  const design = edited({ kind: 'surface', stretch: { from: 1, count: 3 }, surface: 'dirt' });
  expect(fileOf(applyEdit(design, { kind: 'reverse' }))).toEqual(reverseCircuit(fileOf(design)));
});

test('the road that follows the finger is the road that will be raced', () => {
  const { knots } = drawn(8);
  const road = layRoad(fileOf({ ...OVAL, knots }).points);
  for (const { x, y } of traceOf(knots, 20)) {
    const gaps = road.x.map((_, i) => Math.hypot(road.x[i] - x, road.y[i] - y));
    expect(Math.min(...gaps)).toBeLessThan(1.1);
  }
});

test('a draft from a newer game is refused, and so is one with too few points', () => {
  const stored = writeDraft({ id: 'a', design: OVAL, savedAs: null, editedAt: 0 });
  expect(() => parseDraft({ ...stored, version: 2 })).toRefuse(/from a newer game/);
  const design = { ...OVAL, knots: OVAL.knots.slice(6) };
  expect(() => parseDraft({ ...stored, design })).toRefuse(/design.knots/);
});
