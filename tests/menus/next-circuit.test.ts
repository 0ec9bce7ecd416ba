import { expect, test } from 'vitest';
import { circuitAfter } from '../../src/menus/circuits/next';

test.each([
  ['a', 'b'],
  ['b', 'a'],
  ['a-reversed', 'b-reversed'],
  ['random-41', 'random-42'],
  ['daily-2027-01-01', 'a'],
])('after a quick race on %s, Next leads to %s', (id, next) => {
  expect(circuitAfter(id, [{ id: 'a' }, { id: 'b' }])).toBe(next);
});
