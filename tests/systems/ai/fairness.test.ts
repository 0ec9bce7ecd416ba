import { expect, test } from 'vitest';
import { INTENTS } from '../../../components/rival';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { createAiSystem } from '../../../systems/ai';
import { bestLap, driven, play, rivalsRace } from '../../bench/rivals/races';
import { stadium } from '../../support/circuits';

const circuit = compileBuiltIn('proving-ground');
const solo = (options = {}) => rivalsRace(circuit, { cars: 1, laps: 1, ...options });
const timeOf = (race) => race.report().cars[0].timeSeconds;

test('the AI writes nothing but commands and its own mind', () => {
  const { world } = play(rivalsRace(circuit, {}), { seconds: 5 });
  const others = () => {
    const { chassis, damage, checkpoint, controls, nitro } = world;
    return structuredClone({ chassis, damage, checkpoint, controls, nitro });
  };
  const [before, commands] = [others(), structuredClone(world.command)];
  const think = createAiSystem(world, 1);
  for (let i = 0; i < 8; i++, world.clock.tick++) think();
  expect(others()).toEqual(before);
  expect(structuredClone(world.command)).not.toEqual(commands);
});

test('a rival drives no differently for having left the player far behind', () => {
  const setup = solo();
  const player = { ...driven({ kind: 'script', controls: [] }), gridSlot: 20 };
  const after = (cars) =>
    play({ ...setup, cars }, { seconds: 15 }).world.checkpoint.raceDistance[1];
  expect(after([...setup.cars, player])).toBe(after(setup.cars));
});

test('a damaged rival slows for the grip that it has left, and stays on the road', () => {
  const setup = solo({ level: 'ace' });
  const damaged = play({ ...setup, cars: [{ ...setup.cars[0], damage: 0.6 }] });
  expect(timeOf(damaged)).toBeGreaterThan(1.05 * timeOf(play(setup)));
  expect(damaged.world.checkpoint.offRoadSeconds[1]).toBe(0);
});

test('a rival adapts at once when the grip is tuned down during a race', () => {
  const race = play(solo({ level: 'ace' }), {
    each: (live) =>
      live.world.clock.tick === 60 &&
      live.pending.push({ kind: 'tuning', changes: { 'handling.grip': 9 } }),
  });
  expect(race.world.checkpoint.finished[1]).toBe(1);
  expect(race.world.checkpoint.offRoadSeconds[1]).toBe(0);
});

test('characters drive differently, but within 3% of each other', () => {
  const laps = [1, 2, 3, 4, 5, 6].map((seed) => bestLap(play(solo({ seed, laps: 2 }))));
  expect(new Set(laps).size).toBe(laps.length);
  expect(Math.max(...laps) / Math.min(...laps)).toBeLessThan(1.03);
});

test("mistakes cost time but no damage, and fall where the race's seed puts them", () => {
  const blunders = (seed) => {
    const ticks = [];
    const setup = { ...solo({ laps: 2 }), seed, tuning: { 'ai.mistakeRate': 15 } };
    const race = play(setup, {
      each: ({ world }) =>
        INTENTS[world.rival.intent[1]] === 'mistake' && ticks.push(world.clock.tick),
    });
    expect(race.world.damage.amount[1]).toBe(0);
    return { ticks, seconds: timeOf(race) };
  };
  const faultless = timeOf(play({ ...solo({ laps: 2 }), tuning: { 'ai.mistakeRate': 0 } }));
  const [first, again, other] = [1, 1, 2].map(blunders);
  expect(first.seconds).toBeGreaterThan(faultless + 0.3);
  expect(again).toEqual(first);
  expect(other.ticks).not.toEqual(first.ticks);
});

test('a field gets round 6 m hairpins with no run-off', () => {
  const tight = stadium({ straight: 120, radius: 9, width: 6, runoff: 0 });
  const { cars } = play(rivalsRace(tight, { laps: 2, level: 'ace' })).report();
  expect(cars.map(({ finished, recoveries }) => finished && !recoveries)).not.toContain(false);
  expect(Math.max(...cars.map(({ damage }) => damage))).toBeLessThan(0.08);
});
