import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { raceAtGo } from '../support/races';

const circuit = compileBuiltIn('proving-ground');

test('the six systems run in one order', () => {
  const race = raceAtGo(circuit, [{ driver: 'ai' }]);
  const ran = [];
  race.probe = (name) => ran.push(name);
  race.tick();
  expect(ran).toEqual(['input', 'ai', 'physics', 'collision-damage', 'progress', 'hud']);
});

test("a rival's command reaches its controls on the next tick, slewed like a player's", () => {
  const race = raceAtGo(circuit, [{ driver: 'ai' }]);
  const { command, controls } = race.world;
  let brakings = 0;
  for (let tick = 0; tick < 2400; tick++) {
    const [asked, throttle] = [command.brake[1], controls.throttle[1]];
    race.tick();
    expect(controls.brake[1]).toBe(Math.min(1, Math.max(0, asked)));
    expect(Math.abs(controls.throttle[1] - throttle)).toBeLessThanOrEqual(4 / 120 + 1e-12);
    brakings += Number(asked > 0);
  }
  expect(brakings).toBeGreaterThan(0);
});
