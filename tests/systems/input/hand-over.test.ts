import { expect, test } from 'vitest';
import { NEUTRAL } from '../../../components/command';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { isLettingBy } from '../../../systems/ai/giving-way';
import { isRival } from '../../../systems/model/drivers';
import { humanRaceAtGo, tickFor } from '../../support/races';

const circuit = compileBuiltIn('proving-ground');
const start = () => humanRaceAtGo(circuit, [{}, { driver: 'ai' }], { laps: 1 });

test('the AI brings home a car that it is handed off the road', () => {
  const race = start();
  race.drive({ throttle: 1, steer: 0.4 });
  tickFor(race, 6);
  race.tick([{ kind: 'hand-over', car: 1, to: 'ai' }]);
  tickFor(race, 120);
  expect(race.world.checkpoint.finished[1]).toBe(1);
});

test('a car that is handed back obeys its person on that very tick', () => {
  const race = start();
  race.tick([{ kind: 'hand-over', car: 1, to: 'ai' }]);
  tickFor(race, 3);
  const command = { ...NEUTRAL, brake: 1 };
  race.tick([
    { kind: 'hand-over', car: 1, to: 'person' },
    { kind: 'command', car: 1, command },
  ]);
  expect(race.world.controls.brake[1]).toBe(1);
  expect(isRival(race.world, 1)).toBe(false);
});

test('nobody counts on a person to give way as their stand-in meant to', () => {
  const race = start();
  race.tick([{ kind: 'hand-over', car: 1, to: 'ai' }]);
  race.world.rival.yieldSeconds[1] = 5;
  race.world.rival.yieldTo[1] = 2;
  race.tick([{ kind: 'hand-over', car: 1, to: 'person' }]);
  expect(isLettingBy(race.world, 1, 2)).toBe(false);
});

test("a rival's car cannot be taken from it", () => {
  const race = start();
  race.tick([{ kind: 'hand-over', car: 2, to: 'person' }]);
  expect(isRival(race.world, 2)).toBe(true);
});
