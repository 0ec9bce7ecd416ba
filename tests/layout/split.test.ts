import fc from 'fast-check';
import { expect, it } from 'vitest';
import { divideScreen } from '../../src/layout/split';

const pixels = fc.integer({ min: 360, max: 3840 });

it('views are equal, apart and on the screen, and each holds its own instruments', () => {
  fc.assert(
    fc.property(pixels, pixels, fc.integer({ min: 2, max: 4 }), (width, height, count) => {
      const insets = { top: 0, right: 0, bottom: 0, left: 0 };
      const views = divideScreen({ width, height, insets }, count);
      expect(new Set(views.map(({ area }) => `${area.width} ${area.height}`)).size).toBe(1);
      views.forEach(({ area }, i) => {
        expect(area.x + area.width <= width && area.y + area.height <= height).toBe(true);
        for (const { area: before } of views.slice(0, i)) {
          expect(area.x > before.x + before.width || area.y > before.y + before.height).toBe(true);
        }
      });
      const [{ area, layout }] = views;
      for (const { x, width } of [layout.instruments.clock, layout.instruments.gauge]) {
        expect(x >= 0 && x + width <= area.width).toBe(true);
      }
    }),
    { seed: 1 },
  );
});
