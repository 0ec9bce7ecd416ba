import { expect, test } from 'vitest';
import type { DrivingLine } from '../../components/circuit';
import { createLoopSolver } from '../../src/circuit/line/loop-system';
import { gripOn, speedsAlong } from '../../src/circuit/line/pace';
import { steps } from '../../src/circuit/loop';
import { createRandom } from '../../systems/model/random';
import { compilePoints, ring, stadium } from './shapes';

const hairpins = compilePoints(stadium(400, 25));

const lapSeconds = (line: DrivingLine) =>
  speedsAlong(line, gripOn(hairpins.surface)).reduce(
    (sum, speed, i) => sum + line.step[i] / speed,
    0,
  );

test('the racing line beats both half lines and the centre line', () => {
  const { x, y, curvature, lines } = hairpins;
  const centre = { x, y, curvature, step: steps(x, y), offset: x.map(() => 0) };
  for (const other of [lines.left, lines.right, centre]) {
    expect(lapSeconds(lines.racing)).toBeLessThan(0.99 * lapSeconds(other));
  }
});

test('the racing line enters wide, touches the inside late, and leaves wide', () => {
  const { offset } = hairpins.lines.racing;
  const sample = (metres: number) => Math.round(metres / hairpins.spacing);
  const middle = sample(200 + 12.5 * Math.PI);
  const apex = offset.indexOf(Math.max(...offset.slice(0, hairpins.count >> 1)));
  expect(offset[apex]).toBeGreaterThan(5.9);
  expect(apex).toBeGreaterThan(middle);
  expect(Math.min(...offset.slice(sample(100), sample(200)))).toBeLessThan(-5.9);
  expect(Math.min(...offset.slice(middle, sample(380)))).toBeLessThan(-5.9);
});

test('round a circle the fastest line is the shortest', () => {
  for (const radius of [60, 400]) {
    expect(Math.min(...compilePoints(ring(radius)).lines.racing.offset)).toBeGreaterThan(5.5);
  }
});

test('two cars fit side by side on the narrowest road', () => {
  const { left, right } = compilePoints(stadium(200, 30, 6)).lines;
  expect(Math.min(...left.offset.map((metres, i) => metres - right.offset[i]))).toBeGreaterThan(
    2.5,
  );
});

test.each([50, 51])('a loop of %i equations is solved across its join', (count) => {
  const random = createRandom(count);
  const [next, afterNext, answer] = [0, 1, 2].map(() =>
    Float64Array.from({ length: count }, () => random() - 0.5),
  );
  const diagonal = answer.map(() => 2 + random());
  const at = (values: Float64Array, i: number) => values[(i + count) % count];
  const right = answer.map(
    (value, i) =>
      diagonal[i] * value +
      next[i] * at(answer, i + 1) +
      at(next, i - 1) * at(answer, i - 1) +
      afterNext[i] * at(answer, i + 2) +
      at(afterNext, i - 2) * at(answer, i - 2),
  );
  createLoopSolver(count)({ diagonal, next, afterNext, right });
  right.forEach((value, i) => expect(value).toBeCloseTo(answer[i], 10));
});
