import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { runCircuit } from '../../src/cli/circuit';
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
    'id name theme lengthMetres centreLine racingLine gates walls',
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

test('a file that makes no road, an unknown id and an unknown option are bad input', async () => {
  for (const args of [[fileOf(ring(20, 60))], ['nowhere'], ['--svg']]) {
    await expect(runCircuit(args)).rejects.toThrow(BadInput);
  }
});
