import { expect, test } from 'vitest';
import { CLOSED, navigate, pageOf } from '../../src/menus/navigation';
import { nearest } from '../../src/menus/shell/nearest';

/** The page and the effect after the last of some steps. Any other word opens that page. */
function after(steps) {
  let [state, effect] = [CLOSED, null];
  for (const step of steps.split(' ')) {
    const plain = ['back', 'close', 'quit'].includes(step);
    [state, effect] = navigate(state, plain ? { kind: step } : { kind: 'open', page: step });
  }
  return [pageOf(state), effect];
}

test.each([
  ['Back goes back one page', 'main career garage back', 'career', null],
  ['Back on the main page is left to the browser', 'main career back back', 'main', 'exit'],
  ['Back during a race pauses it', 'main close back', null, 'pause'],
  ['Back on the pause page resumes', 'main close pause back', null, 'resume'],
  ['settings opened from pause lead back to pause', 'close pause settings back', 'pause', null],
  ['quitting returns to where the race began', 'main career close pause quit', 'career', 'quit'],
  ['so does Back from the results', 'main challenges close results back', 'challenges', 'quit'],
  ['a retry keeps that place', 'main career close results close results back', 'career', 'quit'],
  ['a race from an address quits to the main page', 'close pause quit', 'main', 'quit'],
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

test.each([-0.01, 0, 0.01])(
  'of two controls equally near, the first is reached: %d px off',
  (error) => {
    const under = (left) => ({ left, right: left + 100, top: 60, bottom: 100 });
    const wide = { left: error, right: 210 + error, top: 0, bottom: 40 };
    expect(nearest(wide, [under(0), under(110)], 'down')).toBe(0);
  },
);
