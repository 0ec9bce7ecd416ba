import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runSim } from '../../src/cli/sim';

const folder = mkdtempSync(path.join(tmpdir(), 'late-apex-'));
afterAll(() => rmSync(folder, { recursive: true }));

const inFolder = (name) => path.join(folder, name);
const written = (name, content) => (writeFileSync(inFolder(name), content), inFolder(name));
const report = async (...args) => ({
  ...JSON.parse(await runSim([...args, '--json'])),
  wallSeconds: 0,
});

const launch = { seconds: 6, cars: [{ controls: [{ at: 0, throttle: 1 }] }, { driver: 'ai' }] };
const scenario = written('launch.json', JSON.stringify(launch));
const tuning = written('tuning.json', '{ "handling.acceleration": 4 }');
const replay = inFolder('tuned.replay');
const tuned = await report(scenario, '--tuning', tuning, '--record', replay);

test('--tuning changes the race', async () => {
  expect(tuned.cars[0].speed).toBeLessThan(0.8 * (await report(scenario)).cars[0].speed);
});

test('what --record writes plays back to the same report, tuning included', async () => {
  expect(await report(replay)).toEqual(tuned);
});

test('a scenario that ends in a restart is recorded as it ends', async () => {
  const restarted = written(
    'restart.json',
    JSON.stringify({ ...launch, actions: [{ at: 5.5, do: 'restart' }] }),
  );
  const first = await report(restarted, '--record', inFolder('restart.replay'));
  expect(await report(inFolder('restart.replay'))).toEqual(first);
});

test.each([
  [[replay, '--laps', '2'], /--laps cannot change a replay/],
  [[replay, '--tuning', tuning], /--tuning cannot change a replay/],
  [[written('cut.replay', readFileSync(replay).subarray(0, 100))], /cut off/],
  [
    [written('headless.replay', readFileSync(replay).subarray(10))],
    /neither a scenario nor a replay/,
  ],
  [
    ['--tuning', written('bad.json', '{ "handling.mass": 1 }')],
    /handling\.mass must be a number from/,
  ],
  [['--tuning', replay], /tuning file is not valid JSON/],
])('bad input is refused by its cause, and records nothing: %#', async (args, message) => {
  await expect(runSim([...args, '--record', inFolder('never')])).rejects.toRefuse(message);
  expect(existsSync(inFolder('never'))).toBe(false);
});

test('--record never overwrites a file that the race is read from', async () => {
  await expect(runSim([scenario, '--record', scenario])).rejects.toRefuse(/would overwrite/);
  expect(JSON.parse(readFileSync(scenario, 'utf8'))).toEqual(launch);
});

test('a scenario may have comments and last commas', async () => {
  const loose = written(
    'loose.json',
    '// Flat out\n{ "seconds": 1, "cars": [{ /* parked */ },], }',
  );
  expect((await report(loose)).raceSeconds).toBe(1);
});

test('a trace too long to print is refused before the race is run', async () => {
  await expect(report('tests/scenarios/rules/huge-trace.json')).rejects.toSatisfy(
    (error) => error.fact.key === 'race.traceTooLong',
  );
});
