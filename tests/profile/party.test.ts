import { expect, it } from 'vitest';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { newcomer } from '../../src/profile/party/newcomer';
import { splitGrid, standingsOf } from '../../src/profile/party/series';
import { nextTurn, tableOf } from '../../src/profile/party/turns';

const race = (...order) => order.map((index, i) => ({ index, place: i + 1, isPlayer: index < 2 }));
const turns = (...laps) => laps.map(([player, seconds]) => ({ player, seconds, ghost: null }));
const PEOPLE = ['Ana', 'Bo'].map((name) => ({
  name,
  model: 'starter',
  paint: '#ffd02e',
  assists: [],
}));

it('points carry over a series, and a tie goes to more wins', () => {
  expect(standingsOf([race(0, 1, 2), race(2, 1, 0), race(3, 1)])).toMatchObject([
    { index: 1, points: 24, gained: 8 },
    { index: 2, points: 16, gained: 0 },
    { index: 0, points: 16, gained: 0 },
    { index: 3, points: 10, gained: 10 },
  ]);
  expect(standingsOf([race(0, 1, 2), race(2, 1, 0)]).map(({ index }) => index)).toEqual([2, 0, 1]);
});

it('rivals fill the grid ahead of the people, of whom the leader starts last', () => {
  const circuit = compileBuiltIn('proving-ground');
  const slots = (rivals, results) =>
    splitGrid(circuit, PEOPLE, { rivals, difficulty: 'easy' }, 1, results).map((it) => it.gridSlot);
  expect(slots(2, [])).toEqual([3, 4, 1, 2]);
  expect(slots(2, [race(0, 2, 1, 3)])).toEqual([4, 3, 1, 2]);
  expect(new Set(slots(99, [])).size).toBe(circuit.grid.length);
});

it('no rival of a small field wears a paint like one of the people', () => {
  const circuit = compileBuiltIn('proving-ground');
  for (let seed = 0; seed < 20; seed++) {
    const cars = splitGrid(circuit, PEOPLE, { rivals: 6, difficulty: 'easy' }, seed, []);
    expect(cars.map(({ paint }) => paint)).not.toContain('#ffc21a');
  }
});

it("each player's best lap counts, and times that look alike share a place", () => {
  const laps = turns([0, 31], [1, 30.0004], [2, null], [3, 32], [0, 30.0001], [3, 40]);
  expect(tableOf(4, laps).map(({ player, place }) => [player, place])).toEqual([
    [0, 1],
    [1, 1],
    [3, 3],
    [2, null],
  ]);
});

it('everybody has one turn a round, and after the first the leader goes last', () => {
  const taken = [];
  for (const seconds of [30, 32, 31, 20, 40, 40]) {
    taken.push({ ...nextTurn(3, taken), seconds });
  }
  expect(taken.map(({ player }) => player)).toEqual([0, 1, 2, 1, 2, 0]);
  expect(nextTurn(3, taken).round).toBe(2);
});

it('a newcomer takes the first name and paint that are free', () => {
  const players = [];
  for (let i = 0; i < 8; i++) players.push(newcomer(players, String));
  expect(new Set(players.flatMap(Object.values)).size).toBe(16);
  const [gone] = players.splice(2, 1);
  expect(newcomer(players, String)).toEqual(gone);
});
