import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { runCircuit } from '../../src/cli/circuit';
import { blob, csv } from './import/routes';
import { jsonOf, ring } from './shapes';

const folder = mkdtempSync(join(tmpdir(), 'late-apex-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(points: object[]) {
  const path = join(folder, 'circuit.json');
  writeFileSync(path, JSON.stringify(jsonOf(points)));
  return path;
}

test('with no argument it lists the built-in circuits', async () => {
  expect(await runCircuit([])).toMatch(/proving-ground +Proving Ground +parkland +80\d m/);
  const list = JSON.parse(await runCircuit(['--json']));
  expect(list.map(({ id }: { id: string }) => id)).toEqual(BUILT_IN_IDS);
  expect(Object.keys(list[0])).toEqual(['id', 'name', 'theme', 'lengthMetres']);
});

test('it describes a circuit in words', async () => {
  expect(await runCircuit(['scorpion-pass'])).toMatch(/figure of eight.*dirt.*Bridges +1/s);
  expect(await runCircuit(['mirage-bowl'])).toMatch(/Direction +clockwise/);
  expect(await runCircuit(['midnight-flyover'])).toMatch(/Direction +anticlockwise/);
  expect(await runCircuit(['--help'])).toMatch(/^Usage/);
});

test('its JSON has lines of points at most 5 m apart, however wide the road', async () => {
  const json = JSON.parse(await runCircuit([fileOf(ring(110, 200)), '--json']));
  expect(Object.keys(json).join(' ')).toBe(
    'id name theme lengthMetres centreLine racingLine gates walls repairs loops',
  );
  expect(json.centreLine[0]).toEqual([110, 0]);
  for (const line of [json.centreLine, json.racingLine] as number[][][]) {
    const gaps = line.map(([x, y], i) =>
      Math.hypot(x - line[(i + 1) % line.length][0], y - line[(i + 1) % line.length][1]),
    );
    expect(Math.max(...gaps)).toBeLessThanOrEqual(5);
  }
  const [leftX, , rightX] = json.gates.at(-1);
  expect(leftX).toBeLessThan(10);
  expect(rightX).toBeCloseTo(216);
  const ends = (from: number) =>
    json.walls.map((wall: number[]) => wall.slice(from, from + 2).join()).sort();
  expect(ends(0)).toEqual(ends(2));
});

const LINK_ROAD = join(import.meta.dirname, 'import/fixtures/osm-link-road.geojson');
const asJson = async (...args) => JSON.parse(await runCircuit([...args, '--json']));

test('it lists the loops of a file, the default first, and takes another by its number', async () => {
  const { lengthMetres, loops, repairs } = await asJson(LINK_ROAD);
  expect(loops).toEqual([
    { name: 'osm-link-road', lengthMetres },
    { name: 'Via Short circuit link', lengthMetres: expect.closeTo(1125, -1) },
  ]);
  expect(repairs).toContain('Joined up 3 lines.');
  expect(await asJson(LINK_ROAD, '--loop', '2')).toMatchObject({
    loops,
    lengthMetres: loops[1].lengthMetres,
  });
  expect(await runCircuit([LINK_ROAD])).toMatch(/2 +Via Short circuit link +112\d m/);
});

test('a scale multiplies every loop', async () => {
  const lengths = async (...args) =>
    (await asJson(LINK_ROAD, ...args)).loops.map((it) => it.lengthMetres);
  const doubled = (await lengths()).map((metres) => expect.closeTo(2 * metres, 0));
  expect(await lengths('--scale', '2')).toEqual(doubled);
});

test('a lap of absurd length needs a scale, which is of the numbers in the file', async () => {
  const path = join(folder, 'vast.csv');
  writeFileSync(path, csv(blob(400, 1e4, [])));
  await expect(runCircuit([path])).rejects.toRefuse(/62.8 km.*units may be the cause.*--scale 0.1/);
  expect((await asJson(path, '--scale', '0.05')).lengthMetres).toBeCloseTo(1000 * Math.PI, 0);
});

test.each([
  [[LINK_ROAD, '--loop', '3'], /--loop must be from 1 to 2, not 3/],
  [[LINK_ROAD, '--loop', '1.5'], /--loop must be/],
  [[LINK_ROAD, '--scale', '-1'], /--scale must be a number above 0/],
  [[LINK_ROAD, '--scale', '0.01'], /must be 100 m to 50 km/],
  [['proving-ground', '--scale', '2'], /is built in/],
  [['--loop', '2'], /needs a circuit's file/],
])('a loop or a scale that cannot be had is refused (%#)', async (args, cause) => {
  await expect(runCircuit(args)).rejects.toRefuse(cause);
});

test('a file that makes no road, an unknown id and an unknown option are bad input', async () => {
  for (const args of [[fileOf(ring(20, 60))], ['nowhere'], ['--svg']]) {
    await expect(runCircuit(args)).rejects.toThrow(BadInput);
  }
});
