import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { lostBehindPair } from '../../bench/rivals/abreast';
import { play, rivalsRace } from '../../bench/rivals/races';

test.each([
  ['the pair strings out as one lifts', 'north-star', 5, 'normal'],
  ['it parts before the ace is close', 'neon-quarter', 3, 'easy'],
  ['the ace has to brake for the one that lifts', 'abbey-esses', 2, 'normal'],
  ['the first to be passed comes back in the corners', 'knot-garden', 3, 'normal'],
])('an ace loses under two seconds behind two abreast, though %s', (_, id, seed, level) => {
  expect(lostBehindPair(compileBuiltIn(id), seed, level)).toBeLessThan(2);
});

test('nobody gives way to an equal', () => {
  let yielding = 0;
  play(rivalsRace(compileBuiltIn('proving-ground'), { laps: 1 }), {
    each: ({ world }) => (yielding += Math.max(...world.rival.yieldSeconds)),
  });
  expect(yielding).toBe(0);
});
