import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { isPath, loadCircuit } from '../../src/cli/load-circuit';
import { runSim } from '../../src/cli/sim';
import { blob, closed, gpx } from '../circuit/import/routes';

const folder = mkdtempSync(path.join(tmpdir(), 'late-apex-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const RIDE = gpx(closed(blob(40, 60)));

test('a file is read by what it holds, whatever its extension', async () => {
  expect((await loadCircuit(saved('ride.csv', RIDE))).name).toBe('Morning ride');
});

test('a scenario finds a recording with no extension beside itself', async () => {
  saved('ride', RIDE);
  const scenario = { circuit: 'ride', seconds: 1, cars: [{ driver: 'ai' }] };
  const report = await runSim([saved('scenario.json', JSON.stringify(scenario)), '--json']);
  expect(JSON.parse(report).circuit).toMatch(/^custom-/);
});

test("a built-in circuit's id is never taken for a file, nor is a slip for one", async () => {
  saved('proving-ground', RIDE);
  expect(isPath('proving-ground', folder)).toBe(false);
  await expect(loadCircuit('proving-grund')).rejects.toRefuse(/no circuit called/);
});

test('a refusal names the file and the row', async () => {
  const file = saved('bad.csv', 'x,y\n0,0\n1,oops\n');
  await expect(loadCircuit(file)).rejects.toRefuse(/bad\.csv: The y in row 3/);
});
