import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Patch } from '../../src/render/geometry/patch';
import { View } from '../../src/render/geometry/view';

const viewAt = (x, y, angle, zoom = 1) =>
  Object.assign(new View(), {
    x,
    y,
    upX: Math.cos(angle),
    upY: Math.sin(angle),
    halfWidth: 50 * zoom,
    halfHeight: 28 * zoom,
  });

function patchOver(view, spare = true) {
  const patch = new Patch();
  patch.layOver(view, spare);
  return patch;
}

test('a patch serves only a view that lies wholly on it', () => {
  const within = (most) => fc.integer({ min: -100, max: 100 }).map((it) => (it * most) / 100);
  const moves = fc.tuple(within(4), within(7), within(7), within(0.12), within(0.08));
  let served = 0;
  const property = fc.property(moves, ([angle, x, y, turn, zoom]) => {
    const patch = patchOver(viewAt(0, 0, angle));
    const view = viewAt(x, y, angle + turn, 1 + zoom);
    if (!patch.serves(view)) return;
    served++;
    const ground = Object.assign(new View(), patch);
    for (const across of [-view.halfWidth, view.halfWidth]) {
      for (const up of [-view.halfHeight, view.halfHeight]) {
        const corner = [
          x + across * view.upY + up * view.upX,
          y - across * view.upX + up * view.upY,
        ];
        expect(ground.sees(...corner, 0)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(served).toBeGreaterThan(50);
});

test('it serves for some metres of a straight, but not a closer view, nor with nothing to spare', () => {
  const first = viewAt(0, 0, 0);
  expect(patchOver(first).serves(viewAt(4, 0, 0))).toBe(true);
  expect(patchOver(first).serves(viewAt(0, 0, 0, 0.8))).toBe(false);
  expect(patchOver(first, false).serves(first)).toBe(false);
});
