import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { runToEnd } from '../../../src/race/run';
import { skidPad } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';
import { hudOf } from '../../support/driven-race';

const circuit = compileBuiltIn('proving-ground');
const RIVAL = { driver: 'ai' };

test('the time to the cars ahead and behind is how long ago they passed the same place', () => {
  const cars = [40, 70, 25].map((x, i) => carAt(x, i * 10, 0, 30));
  const race = raceAtGo(skidPad(), cars, { tuning: { 'handling.coasting': 0 } });
  tickFor(race, 3);
  expect(hudOf(race.world)).toMatchObject({ place: 2, cars: 3 });
  expect(hudOf(race.world).aheadSeconds).toBeCloseTo(1, 1);
  expect(hudOf(race.world).behindSeconds).toBeCloseTo(0.5, 1);
});

test('a split against the record shows for a moment at each gate, and changes no hash', () => {
  const [car] = raceAtGo(circuit, [RIVAL]).setup.cars;
  const cars = [{ ...car, seat: { recordSplits: [1, 2, 3, 4] } }];
  const race = raceAtGo(circuit, [RIVAL], { laps: 1, cars });
  while (race.world.checkpoint.nextGate[1] === 0) race.tick();
  const hud = hudOf(race.world);
  expect(hud.splitSeconds).toBeCloseTo(race.world.splits.current[1][0] - 1, 9);
  expect(hud.bestLapSeconds).toBe(4);
  tickFor(race, 3.1);
  expect(hudOf(race.world).splitSeconds).toBeNull();
  const without = runToEnd(raceAtGo(circuit, [RIVAL], { laps: 1 }));
  expect(runToEnd(race).report().hash).toBe(without.report().hash);
});

test('the final lap, a best lap and the finish are each called out', () => {
  const race = raceAtGo(circuit, [RIVAL], { laps: 3 });
  const called = new Set();
  race.watchers.add(() => called.add(hudOf(race.world).callout?.kind));
  runToEnd(race);
  const kinds = [...called];
  expect(kinds).toEqual([undefined, 'final-lap', 'best-lap', 'finish']);
});

test('a car that strains against a barrier is told that it is stuck', () => {
  const race = raceAtGo(skidPad(), [carAt(0, -101, -Math.PI / 2, 0, { throttle: 1 })]);
  tickFor(race, 1);
  expect(hudOf(race.world).stuck).toBe(false);
  tickFor(race, 2);
  expect(hudOf(race.world).stuck).toBe(true);
});
