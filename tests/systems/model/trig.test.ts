import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin } from '../../../systems/model/trig';

const upTo = (max) => fc.double({ min: -max, max, noNaN: true });
const OPTIONS = { seed: 1, numRuns: 5000 };

test("sin and cos agree with the engine's, over many turns", () => {
  const error = (x) => Math.max(Math.abs(sin(x) - Math.sin(x)), Math.abs(cos(x) - Math.cos(x)));
  for (let x = -700; x < 700; x += 0.0137) if (error(x) > 1e-12) expect.fail(`at ${x}`);
  fc.assert(
    fc.property(upTo(700), (x) => error(x) < 1e-12),
    OPTIONS,
  );
});

test("atan2 agrees with the engine's, all the way round", () => {
  let worst = 0;
  for (let angle = -3.14; angle < 3.14; angle += 0.001) {
    for (const radius of [1e-9, 1, 1e9]) {
      worst = Math.max(
        worst,
        Math.abs(atan2(radius * Math.sin(angle), radius * Math.cos(angle)) - angle),
      );
    }
  }
  expect(worst).toBeLessThan(1e-12);
  expect(atan2(0, 0)).toBe(0);
});
