import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { runToEnd } from '../../../src/race/run';
import { skidPad } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';

const circuit = compileBuiltIn('proving-ground');
const RIVAL = { driver: 'ai' };

test('the time to the cars ahead and behind is how long ago they passed the same place', () => {
  const cars = [40, 70, 25].map((x, i) => carAt(x, i * 10, 0, 30));
  const race = raceAtGo(skidPad(), cars, { tuning: { 'handling.coasting': 0 } });
  tickFor(race, 3);
  expect(race.world.hud).toMatchObject({ place: 2, cars: 3 });
  expect(race.world.hud.aheadSeconds).toBeCloseTo(1, 1);
  expect(race.world.hud.behindSeconds).toBeCloseTo(0.5, 1);
});

test('a split against the record shows for a moment at each gate, and changes no hash', () => {
  const race = raceAtGo(circuit, [RIVAL], { laps: 1, recordSplits: [1, 2, 3, 4] });
  const { hud, checkpoint } = race.world;
  while (hud.nextGate === 0) race.tick();
  expect(hud.splitSeconds).toBeCloseTo(checkpoint.splits[1][0] - 1, 9);
  expect(hud.bestLapSeconds).toBe(4);
  tickFor(race, 3.1);
  expect(hud.splitSeconds).toBeNull();
  const without = runToEnd(raceAtGo(circuit, [RIVAL], { laps: 1 }));
  expect(runToEnd(race).report().hash).toBe(without.report().hash);
});

test('the final lap, a best lap and the finish are each called out', () => {
  const race = raceAtGo(circuit, [RIVAL], { laps: 3 });
  const called = new Set();
  runToEnd(race, () => called.add(race.world.hud.callout));
  const kinds = [...called, race.world.hud.callout].map((callout) => callout?.kind);
  expect(kinds).toEqual([undefined, 'final-lap', 'best-lap', 'finish']);
});

test('a car that strains against a barrier is told that it is stuck', () => {
  const race = raceAtGo(skidPad(), [carAt(0, -101, -Math.PI / 2, 0, { throttle: 1 })]);
  tickFor(race, 1);
  expect(race.world.hud.stuck).toBe(false);
  tickFor(race, 2);
  expect(race.world.hud.stuck).toBe(true);
});
