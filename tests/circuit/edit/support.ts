import fc from 'fast-check';
import { blankDesign, type Design } from '../../../src/circuit/edit/draft';
import type { Edit } from '../../../src/circuit/edit/edits';
import { knotsOfStroke } from '../../../src/circuit/edit/stroke';
import { ROAD_SURFACES } from '../../../src/circuit/file';
import { shakyLoop } from './strokes';

export const drawn = (seed: number): Design => ({
  ...blankDesign('Drawn'),
  knots: knotsOfStroke(shakyLoop(seed)) ?? [],
});

export const designThrough = (places: number[][], width = 14): Design => ({
  ...blankDesign('Plain'),
  knots: places.map(([x, y]) => ({ x, y, width, surface: 'asphalt' })),
});

export const OVAL = designThrough([
  [0, 0],
  [100, 0],
  [160, 60],
  [100, 120],
  [0, 120],
  [-100, 120],
  [-160, 60],
  [-100, 0],
]);

const metres = (most: number) => fc.integer({ min: -10 * most, max: 10 * most }).map((n) => n / 10);

/** Any edit of any size, as a function of the design that it is to be made on. */
export const anyEdit = fc
  .record({
    choice: fc.nat(11),
    at: fc.nat(1000),
    count: fc.constantFrom(1, 1, 1, 2, 3, 5, 1000),
    by: fc.record({ x: metres(120), y: metres(120) }),
    metres: fc.integer({ min: -9, max: 9 }),
    surface: fc.constantFrom(...ROAD_SURFACES),
    factor: fc.constantFrom(0.5, 0.9, 1.1, 1.5),
    name: fc.string({ maxLength: 80, size: 'max' }),
    runoff: fc.nat(20),
  })
  .map(
    ({ choice, at, count, by, metres, surface, factor, name, runoff }) =>
      ({ knots }: Design) => {
        const from = at % knots.length;
        const stretch = { from, count: Math.min(count, knots.length) };
        const move: Edit = { kind: 'move', stretch, by };
        const edits: Edit[] = [
          ...[move, move, move],
          { kind: 'add', after: from, at: { x: knots[from].x + by.x, y: knots[from].y + by.y } },
          { kind: 'remove', stretch },
          { kind: 'widen', stretch, metres },
          { kind: 'surface', stretch, surface },
          { kind: 'straighten', stretch },
          { kind: 'finish', knot: from },
          { kind: 'reverse' },
          { kind: 'scale', factor },
          { kind: 'set', changes: { name, runoff } },
        ];
        return edits[choice];
      },
  );
