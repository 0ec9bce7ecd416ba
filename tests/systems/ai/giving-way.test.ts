import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { lostBehindPair } from '../../bench/rivals/abreast';
import { mean } from '../../bench/rivals/figure';
import { play, rivalsRace } from '../../bench/rivals/races';

const circuits = ['proving-ground', 'willow-park', 'neon-quarter'].map((id) => compileBuiltIn(id));

test('an ace is soon past two slower rivals that run abreast', () => {
  const lost = circuits.flatMap((it) => [1, 2].map((seed) => lostBehindPair(it, seed, 'normal')));
  expect(mean(lost)).toBeLessThan(2);
});

test('nobody gives way to an equal', () => {
  let yielding = 0;
  play(rivalsRace(circuits[0], { laps: 1 }), {
    each: ({ world }) => (yielding += Math.max(...world.rival.yieldSeconds)),
  });
  expect(yielding).toBe(0);
});
