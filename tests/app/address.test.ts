import { expect, test } from 'vitest';
import { readAddress } from '../../src/app/startup/address';
import { say } from '../../src/text';

test('an address names a race and how to show it', () => {
  const address = readAddress(
    '?circuit=x&cars=12&laps=5&difficulty=ace&seed=0&autopilot&resolution=0.5&debug=0',
  );
  expect(address).toEqual({
    circuit: 'x',
    room: null,
    options: { cars: 12, laps: 5, difficulty: 'ace', seed: 0 },
    resolution: 0.5,
    language: null,
    players: 1,
    autopilot: true,
    debug: false,
    editor: false,
    inspect: false,
    problems: [],
  });
});

test.each(['cars=0', 'cars=', 'laps=many', 'difficulty=mad', 'seed=-1', 'resolution=0'])(
  'the bad parameter %s is named and left out, and the good ones stay',
  (bad) => {
    const { options, resolution, problems, circuit } = readAddress(`?circuit=x&${bad}`);
    expect([options, resolution, circuit]).toEqual([{}, undefined, 'x']);
    expect(problems.map(say)).toEqual([
      expect.stringContaining(`The address's ${bad.split('=')[0]} must be`),
    ]);
  },
);
