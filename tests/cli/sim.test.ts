import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { runCircuit } from '../../src/cli/circuit';
import { runSim } from '../../src/cli/sim';
import { say } from '../../src/text';

const folder = mkdtempSync(path.join(tmpdir(), 'late-apex-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}
const report = async (...args) => JSON.parse(await runSim([...args, '--json']));
const command = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'sim', ...args], {
    encoding: 'utf8',
  });

test('without a scenario, eight rivals race on Proving Ground', async () => {
  const { circuit, cars, hash, wallSeconds } = await report('--laps', '1');
  expect([circuit, cars.length]).toEqual(['proving-ground', 8]);
  expect(hash).toMatch(/^[0-9a-f]{8}$/);
  expect(wallSeconds).toBeGreaterThan(0);
  expect(cars.map(({ gridSlot }) => gridSlot)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(cars.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(Object.keys(cars[0])).toEqual(
    'name gridSlot place finished timeSeconds lapSeconds gates recoveries passes damage x y heading speed hits'.split(
      ' ',
    ),
  );
});

test("a scenario's circuit is a path relative to the scenario", async () => {
  const { cars } = await report('tests/scenarios/handbrake-turn.json');
  expect(Math.max(...cars[0].trace.map(({ slip }) => slip))).toBeGreaterThan(0.35);
});

test("a race may be on another of a file's loops, at another scale", async () => {
  const file = path.join(import.meta.dirname, '../circuit/import/fixtures/osm-link-road.geojson');
  const chosen = ['--loop', '2', '--scale', '0.5'];
  const { id, lengthMetres } = JSON.parse(await runCircuit([file, ...chosen, '--json']));
  const race = await report('--circuit', file, ...chosen, '--cars', '1', '--laps', '1');
  expect([race.circuit, lengthMetres]).toEqual([id, expect.closeTo(562, -1)]);
});

test('the table lists every car', async () => {
  const lines = (await runSim(['--cars=2', '--laps=1', '--difficulty', 'ace'])).split('\n');
  expect(lines[0]).toMatch(/^Proving Ground: /);
  expect(lines.filter((line) => /^ +[12] .* 0:\d\d\.\d{3} /.test(line))).toHaveLength(2);
});

test.each([
  [['--cars', '21'], '--cars must be a number from 1 to 20, not 21.'],
  [['--cars', '-1'], '--cars must be a number from 1 to 20, not -1.'],
  [['--laps', '1.5'], '--laps must be a whole number'],
  [['--seed', '0x10'], '--seed must be a number'],
  [['--difficulty', 'mad'], 'one of beginner, easy, normal, hard, ace'],
  [['--laps'], '--laps needs a value.'],
  [['--fast'], 'There is no option --fast.'],
  [['a.json', 'b.json'], 'Unexpected argument "b.json".'],
  [['--circuit', 'nowhere'], 'no circuit called "nowhere"'],
  [['missing.json'], 'Cannot read missing.json: there is no such file'],
  [[folder], 'it is a folder'],
  [[file('empty.json', '')], 'is empty'],
  [[file('cut.json', '{ "cars": [')], 'is cut off'],
  [
    [file('lost.json', '{ "circuit": "gone.json", "cars": [{}] }')],
    'gone.json: there is no such file',
  ],
])('%j is refused, with its cause', async (args, cause) => {
  const error = await runSim(args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BadInput);
  expect(say(error.fact)).toContain(cause);
});

test('the command prints one JSON value, or exits 2 with one line', () => {
  const good = command('tests/scenarios/head-on.json', '--json');
  expect([good.status, good.stderr, JSON.parse(good.stdout).raceSeconds]).toEqual([0, '', 6]);
  const bad = command('--laps', '0');
  expect([bad.status, bad.stdout, bad.stderr]).toEqual([
    2,
    '',
    '--laps must be a number from 1 to 100, not 0.\n',
  ]);
});

test("--coach reports on the first car's best lap, from a race and from its replay alike", async () => {
  const replay = path.join(folder, 'coached.replay');
  const race = ['--cars', '1', '--laps', '2', '--difficulty', 'easy', '--coach'];
  const { coach, cars } = await report(...race, '--record', replay);
  expect(coach.lapSeconds).toBe(Math.min(...cars[0].lapSeconds));
  const lost = coach.sections.reduce((sum, { lostSeconds }) => sum + lostSeconds, 0);
  expect(lost).toBeCloseTo(coach.lapSeconds - coach.referenceSeconds, 6);
  expect(coach.sections.some(({ cause }) => cause !== null)).toBe(true);
  expect((await report(replay, '--coach')).coach).toEqual(coach);
  expect(await runSim(race)).toMatch(/^Turn \d cost \d\.\d\ss: you /m);
  expect((await report('tests/scenarios/handbrake-turn.json', '--coach')).coach).toBeNull();
});
