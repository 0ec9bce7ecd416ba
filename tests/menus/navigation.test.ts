import { expect, test } from 'vitest';
import { CLOSED, navigate, pageOf } from '../../src/menus/navigation';
import { nearest } from '../../src/menus/shell/nearest';

const STEPS = {
  back: { kind: 'back' },
  close: { kind: 'close' },
  push: { kind: 'cover', replacing: 0 },
  replace: { kind: 'cover', replacing: 1 },
  pop: { kind: 'uncover' },
};

/** The page and the effect after the last of some steps. Any other word opens that page. */
function after(steps) {
  let [state, effect] = [CLOSED, null];
  for (const step of steps.split(' ')) {
    [state, effect] = navigate(state, STEPS[step] ?? { kind: 'open', page: step });
  }
  return [pageOf(state), effect];
}

test.each([
  ['Back goes back one page', 'main career garage back', 'career', null],
  ['Back on the main page is left to the browser', 'main career back back', 'main', 'exit'],
  ["Back during a race is the mode's", 'main push back', null, 'back'],
  ['Back on the pause page resumes', 'main push pause back', 'pause', 'resume'],
  ['Back on the results quits', 'main push results back', 'results', 'quit'],
  ['settings opened from pause lead back to pause', 'push pause settings back', 'pause', null],
  ['quitting returns to where the race began', 'main career push pause pop', 'career', null],
  ['a retry keeps that place', 'main career push results replace results pop', 'career', null],
  ['a replay leads back to the results', 'main career push results push pop', 'results', null],
  ['and they to where the race began', 'main career push results push pop pop', 'career', null],
  ['the garage opened from the results leads back to them', 'results garage back', 'results', null],
  ['a page is never twice in the trail', 'main career garage career back', 'main', null],
])('%s', (_, steps, page, effect) => {
  expect(after(steps)).toEqual([page, effect]);
});

test('a step of focus prefers the control in line to a nearer one off it, and stops at the edge', () => {
  const box = (left, top) => ({ left, top, right: left + 100, bottom: top + 40 });
  const boxes = [box(110, 60), box(200, 0), box(0, 60)];
  const reach = (direction) => nearest(box(0, 0), boxes, direction);
  expect(['right', 'down', 'left', 'up'].map(reach)).toEqual([1, 2, -1, -1]);
});

test("a button in a tile's corner is a step to the right, and the next tile another", () => {
  const tile = (left) => ({ left, top: 0, right: left + 100, bottom: 100 });
  const corner = { left: 70, top: 5, right: 95, bottom: 30 };
  expect(nearest(tile(0), [tile(110), corner], 'right')).toBe(1);
  expect(nearest(corner, [tile(0), tile(110)], 'right')).toBe(1);
});

test.each([-0.01, 0, 0.01])(
  'of two controls equally near, the first is reached: %d px off',
  (error) => {
    const under = (left) => ({ left, right: left + 100, top: 60, bottom: 100 });
    const wide = { left: error, right: 210 + error, top: 0, bottom: 40 };
    expect(nearest(wide, [under(0), under(110)], 'down')).toBe(0);
  },
);
