import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bottomOf, rightOf, safeArea } from '../../src/layout/rect';
import { DESIGN, layoutScreen } from '../../src/layout/screen';

const SLACK = 1e-6;
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const TOUCH = { steering: 'slider', leftHanded: false, size: 'medium' } as const;

const upTo = (max) => fc.oneof(fc.constantFrom(0, max), fc.integer({ min: 0, max }));
const from = (min, max) =>
  fc.oneof(fc.constant(min), fc.integer({ min, max: min + 400 }), fc.integer({ min, max }));

/** A notch takes from the two ends of the long side, and a home bar from the bottom. */
const viewports = fc
  .record({
    a: from(320, 2160),
    b: from(568, 3840),
    landscape: fc.boolean(),
    ends: fc.tuple(upTo(62), upTo(62)),
    bar: upTo(34),
  })
  .map(({ a, b, landscape, ends, bar }) => {
    const [short, long] = [Math.min(a, b), Math.max(a, b)];
    return landscape
      ? {
          width: long,
          height: short,
          insets: { top: 0, left: ends[0], right: ends[1], bottom: bar },
        }
      : { width: short, height: long, insets: { top: ends[0], left: 0, right: 0, bottom: bar } };
  });

const touchLayouts = fc.record({
  steering: fc.constantFrom('slider', 'buttons'),
  leftHanded: fc.boolean(),
  size: fc.constantFrom('small', 'medium', 'large'),
});

const everyLayout = (rule) =>
  fc.assert(
    fc.property(viewports, fc.option(touchLayouts), fc.boolean(), (viewport, touch, expanded) => {
      rule(layoutScreen(viewport, { touch, expanded }), viewport, touch);
    }),
    { seed: 7, numRuns: 1000 },
  );

const rectsOf = ({ pads, instruments, banner: { high, low } }) =>
  Object.entries({ ...pads, ...instruments, high, low }).filter(([, rect]) => rect !== null);

const overlap = (a, b) =>
  Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x) > SLACK &&
  Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y) > SLACK;

const at = (width, height, touch = null, insets = NO_INSETS) =>
  layoutScreen({ width, height, insets }, { touch, expanded: true });

describe('on every screen, with any notch and any touch layout', () => {
  it('pads are at least 44 pixels each way', () => {
    everyLayout(({ pads }) => {
      const small = Object.entries(pads).filter(([, pad]) => Math.min(pad.width, pad.height) < 44);
      expect(small).toEqual([]);
    });
  });

  it('pads and instruments lie inside the safe area', () => {
    everyLayout((layout, viewport) => {
      const safe = safeArea(viewport);
      const inside = (rect) =>
        rect.x >= safe.x &&
        rect.y >= safe.y &&
        rightOf(rect) <= rightOf(safe) &&
        bottomOf(rect) <= bottomOf(safe);
      expect(rectsOf(layout).filter(([, rect]) => !inside(rect))).toEqual([]);
    });
  });

  it('no pad or instrument overlaps another', () => {
    everyLayout((layout) => {
      const rects = rectsOf(layout);
      const clashes = rects.flatMap(([name, rect], i) =>
        rects.slice(0, i).flatMap(([other, b]) => (overlap(rect, b) ? `${name}/${other}` : [])),
      );
      expect(clashes).toEqual([]);
    });
  });

  it('the start lights have a place each side of the centre, large enough to read', () => {
    everyLayout(({ banner: { high, low } }, viewport) => {
      expect(bottomOf(high)).toBeLessThanOrEqual(viewport.height / 2 - 18);
      expect(low.y).toBeGreaterThanOrEqual(viewport.height / 2 + 18);
      expect(high.height).toBeGreaterThanOrEqual(32);
      expect(low.height).toBeGreaterThanOrEqual(28);
    });
  });

  it('the notes have room for a few words on a line', () => {
    everyLayout(({ instruments: { notes } }) => expect(notes.width).toBeGreaterThan(100));
  });

  it('there is always a way to pause in the top right corner', () => {
    everyLayout(({ pads, instruments, scale }, viewport) => {
      const pause = pads.pause ?? instruments.pauseButton;
      const corner = safeArea(viewport, Math.round(8 * scale));
      expect([rightOf(pause), pause.y]).toEqual([rightOf(corner), corner.y]);
    });
  });

  it('the pedals are under the right thumb, unless the player is left-handed', () => {
    everyLayout(({ pads }, _viewport, touch) => {
      if (touch) expect(pads.gas.x < (pads.steer ?? pads.left).x).toBe(touch.leftHanded);
    });
  });

  it('the expanded block displaces nothing', () => {
    everyLayout((layout, viewport, touch) => {
      const plain = layoutScreen(viewport, { touch, expanded: false });
      expect({ ...layout, instruments: { ...layout.instruments, expanded: null } }).toEqual(plain);
    });
  });
});

it('the HUD is compact below 900 x 600, or while pads show', () => {
  const layouts = [at(900, 600), at(899, 600), at(900, 599), at(1920, 1080, TOUCH)];
  expect(layouts.map(({ compact }) => compact)).toEqual([false, true, true, true]);
  expect(layouts.map(({ instruments }) => !instruments.expanded)).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

it('the expanded block drops rows when height runs short', () => {
  const rows = (bottom) => {
    const { instruments, scale } = at(900, 600, null, { ...NO_INSETS, bottom });
    return Math.round((instruments.expanded?.height ?? 0) / scale / DESIGN.expandedRow.height);
  };
  expect([0, 320, 360, 400].map(rows)).toEqual([5, 3, 1, 0]);
});

it('there are seven pads, and the button layout splits steer in two', () => {
  const names = (touch) => Object.keys(at(844, 390, touch).pads).sort();
  const common = ['brake', 'gas', 'nitro', 'pause', 'recover', 'restart'];
  expect(names(TOUCH)).toEqual([...common, 'steer']);
  expect(names({ ...TOUCH, steering: 'buttons' })).toEqual([...common, 'left', 'right'].sort());
  expect(names(null)).toEqual([]);
});

it('on a phone held sideways the gauge keeps out of the column where the car is', () => {
  for (const [width, height] of [
    [568, 320],
    [640, 360],
    [844, 390],
  ]) {
    for (const size of ['small', 'medium', 'large']) {
      const { gauge } = at(width, height, { ...TOUCH, size }).instruments;
      expect(gauge.x).toBeGreaterThan(width / 2);
    }
  }
});

it('each pad size is larger than the last on a phone', () => {
  for (const [width, height] of [
    [844, 390],
    [390, 844],
  ]) {
    const [small, medium, large] = ['small', 'medium', 'large'].map((size) => {
      const { gas } = at(width, height, { ...TOUCH, size }).pads;
      return gas.width * gas.height;
    });
    expect(medium).toBeGreaterThan(small * 1.15);
    expect(large).toBeGreaterThan(medium * 1.15);
  }
});
