import { expect, test } from 'vitest';
import { runBalance } from '../../src/cli/balance';
import { runSim } from '../../src/cli/sim';
import { BadInput } from '../../src/formats/bad-input';

test("balance gives the lap that sim's ace drives in that car and weather", async () => {
  const shared = ['--circuit', 'proving-ground', '--weather', 'rain', '--json'];
  const { weather, circuits } = JSON.parse(await runBalance(shared));
  const alone = ['--cars', '1', '--difficulty', 'ace', '--car', 'muscle'];
  const { cars } = JSON.parse(await runSim([...shared, ...alone]));
  expect([weather, circuits.length]).toEqual(['rain', 1]);
  expect(circuits[0].lapSeconds.muscle).toBe(Math.min(...cars[0].lapSeconds));
  expect(new Set(Object.values(circuits[0].lapSeconds)).size).toBe(6);
});

test.each([[['--weather', 'fog']], [['--tuning', 'no-such-file.json']], [['extra']]])(
  'balance refuses %j',
  (args) => expect(runBalance(args)).rejects.toThrow(BadInput),
);
