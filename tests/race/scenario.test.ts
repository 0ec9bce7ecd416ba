import { describe, expect, test } from 'vitest';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { parseScenario, withOptions } from '../../src/race/scenario';
import headOn from '../scenarios/head-on.json';
import { skidPad } from '../support/circuits';
import { carAt, simulate } from '../support/races';

const circuit = compileBuiltIn('proving-ground');
const pad = skidPad();

test('the head-on example counts one hit and one recovery', () => {
  const [car] = simulate(circuit, headOn).cars;
  expect(car).toMatchObject({ name: 'You', recoveries: 1, speed: 0, hits: [expect.anything()] });
  expect(car.trace).toHaveLength(181);
  expect(car.trace[0]).toMatchObject({ at: 0, x: 20, y: 0, slip: 0 });
});

test('an entry replaces the last, on the first tick at or after its time', () => {
  const car = carAt(0, 0, 0, 0, { at: 0.301, throttle: 1 }, { at: 1, steer: 1 });
  const { trace } = simulate(pad, { seconds: 2, traceHz: 120, cars: [car] }).cars[0];
  expect(trace.findIndex(({ speed }) => speed > 0)).toBeGreaterThanOrEqual(38);
  expect(trace[50].speed).toBeGreaterThan(0);
  expect(trace.at(-1).speed).toBeLessThan(trace[160].speed);
});

test.each(['pause', 'recover'])('an entry still applies after a %s', (action) => {
  const scenario = {
    seconds: 5,
    cars: [carAt(0, 0, 0, 0, { throttle: 1 })],
    actions: [{ at: 0.5, do: action }],
  };
  expect(simulate(pad, scenario).cars[0].speed).toBeGreaterThan(15);
});

test('a run in which nobody can finish still ends', () => {
  const circling = carAt(0, 0, 0, 10, { throttle: 0.5, steer: 1 });
  const report = simulate(pad, { cars: [circling, { driver: 'script' }] });
  expect(report.raceSeconds).toBeLessThan(200);
  expect(report.cars.map(({ finished }) => finished)).toEqual([false, false]);
});

test('options override a scenario', () => {
  const scenario = parseScenario({ laps: 5, cars: [{ driver: 'ai', difficulty: 'easy' }, {}] });
  expect(withOptions(scenario, { cars: 1 }).cars).toHaveLength(1);
  expect(withOptions(scenario, { cars: 3, laps: 2, difficulty: 'ace' })).toMatchObject({
    laps: 2,
    cars: [{ difficulty: 'ace' }, {}, { driver: 'ai', difficulty: 'ace' }],
  });
});

describe('a pass', () => {
  const passes = (overtakerX, seconds, actions = []) =>
    simulate(pad, {
      seconds,
      actions,
      cars: [carAt(-700, 0, 0, 0), carAt(overtakerX, 20, 0, 0, { at: 9, throttle: 1 })],
    }).cars[1].passes;

  test('counts once the place has been held for 5 s', () => {
    expect([passes(-740, 16), passes(-740, 18)]).toEqual([0, 1]);
  });

  test('does not count in the first 10 s, nor through a recovery', () => {
    expect(passes(-701, 20)).toBe(0);
    expect(passes(-740, 20, [{ at: 11, do: 'recover' }])).toBe(0);
  });
});

test.each([
  [null, 'The scenario must be an object.'],
  [{}, "The scenario's cars is missing."],
  [{ cars: [] }, "The scenario's cars must list at least one car."],
  [{ cars: [{}], laps: 0 }, "The scenario's laps must be a number from 1 to 100, not 0."],
  [
    { cars: [{ controls: [{ at: 0, throtle: 1 }] }] },
    "The scenario's cars[0].controls[0].throtle is not a field that the game knows.",
  ],
  [
    { cars: [{ damage: 0.7 }] },
    "The scenario's cars[0].damage must be a number from 0 to 0.6, not 0.7.",
  ],
  [
    { cars: [{}], actions: [{ at: 1, do: 'fly' }] },
    `The scenario's actions[0].do must be one of recover, pause, hitch, restart, rewind, not "fly".`,
  ],
])('%j is refused by name', (json, message) => {
  expect(() => parseScenario(json)).toRefuse(message);
});
