import fc from 'fast-check';
import { compileCircuit } from '../../src/circuit/compile';
import { parseCircuitFile } from '../../src/circuit/file';

export const jsonOf = (points: object[], fields: object = {}) => ({
  format: 'late-apex-circuit',
  version: 1,
  name: 'Test',
  points,
  ...fields,
});

export const compilePoints = (points: object[], fields: object = {}) =>
  compileCircuit(parseCircuitFile(jsonOf(points, fields)));

export const withWidth = (places: number[][], width = 14) =>
  places.map(([x, y]) => ({ x, y, width }));

/** `count` places on a closed curve, given by an angle from 0 to a full turn. */
export const curve = (count: number, at: (angle: number) => number[]) =>
  Array.from({ length: count }, (_, i) => at((2 * Math.PI * i) / count));

export const ring = (radius: number, width = 14) =>
  withWidth(
    curve(12, (a) => [radius * Math.cos(a), radius * Math.sin(a)]),
    width,
  );

// prettier-ignore
export const OVAL = withWidth([
  [0, 0], [100, 0], [160, 60], [100, 120], [0, 120], [-100, 120], [-160, 60], [-100, 0],
]);

/** Two straights, `2 * radius` apart, joined by half circles. */
export function stadium(straight: number, radius: number, width = 14) {
  const arc = [0, 1, 2, 3, 4].map((k) => [
    straight / 2 + radius * Math.sin((k * Math.PI) / 4),
    -radius * Math.cos((k * Math.PI) / 4),
  ]);
  const half = [[0, -radius], ...arc];
  return withWidth([...half, ...half.map(([x, y]) => [-x, -y])], width);
}

export const figureOfEight = (across: number, tall: number) =>
  withWidth(curve(40, (a) => [across * Math.cos(a), tall * Math.sin(2 * a)]));

const tenths = (min: number, max: number) =>
  fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);

const loopFrom = (places: fc.Arbitrary<number[][]>) =>
  fc
    .tuple(
      places,
      fc.array(fc.tuple(tenths(3, 11), tenths(3, 11)), { minLength: 1, maxLength: 5 }),
      tenths(0, 14),
      fc.boolean(),
    )
    .map(([path, widths, runoff, mirrored]) => ({
      runoff,
      points: path.map(([x, y], i) => {
        const [left, right] = widths[Math.floor((i * widths.length) / path.length)];
        return { x: mirrored ? -x : x, y, left, right };
      }),
    }));

/** Sparse points round a centre, with sharp corners and deep bays: always a road, and never crossed. */
export const starLoops = loopFrom(
  fc.array(tenths(60, 190), { minLength: 5, maxLength: 14 }).map((radii) =>
    radii.map((radius, i) => {
      const angle = (2 * Math.PI * i) / radii.length;
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    }),
  ),
);

/** Points in any order at all, so the road crosses and crowds itself, and may be refused. */
export const scribbles = loopFrom(
  fc.array(fc.tuple(tenths(0, 320), tenths(0, 320)), { minLength: 4, maxLength: 9 }),
);
