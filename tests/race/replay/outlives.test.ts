import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const copy = mkdtempSync(path.join(tmpdir(), 'late-apex-'));
afterAll(() => rmSync(copy, { recursive: true }));

/** Prints the result of a new race, and each replay's result and its cars half-way. */
const SCRIPT = `
  import { readFileSync } from 'node:fs';
  import { compileCircuit } from './src/circuit/compile';
  import { migrateInThread } from './src/cli/migrate-replay';
  import { runSim } from './src/cli/sim';
  import { Playback } from './src/race/replay/playback';
  import { readReplay } from './src/race/replay/read';

  const fresh = JSON.parse(await runSim(['--cars', '2', '--laps', '1', '--json', '--record', process.argv[2]]));
  const shown = [];
  for (const name of process.argv.slice(3)) {
    const { recording } = await readReplay(readFileSync(name), migrateInThread);
    const circuit = compileCircuit(recording.circuit.file);
    const playback = new Playback(recording, circuit);
    playback.show(recording.footage.lastTick >> 1);
    shown.push([circuit.key, playback.report(), recording.report]);
  }
  console.log(JSON.stringify({ hash: fresh.hash, shown }));
`;

function edit(file, change) {
  const before = readFileSync(path.join(copy, file), 'utf8');
  expect(change(before)).not.toBe(before);
  writeFileSync(path.join(copy, file), change(before));
}

test('after a change of physics and of a built-in circuit, both versions show their old race', () => {
  for (const name of ['assets', 'components', 'systems', 'src', 'package.json']) {
    cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  }
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
  writeFileSync(path.join(copy, 'look.ts'), SCRIPT);
  const replays = [path.join(ROOT, 'tests/fixtures/12c7966/replay-by-keys.replay'), 'old.replay'];
  const look = (record) =>
    JSON.parse(
      execFileSync(process.execPath, ['--import', 'tsx', 'look.ts', record, ...replays], {
        cwd: copy,
        env: { ...process.env, INIT_CWD: copy },
        encoding: 'utf8',
      }),
    );

  const before = look('old.replay');
  edit('components/chassis.ts', (text) =>
    text.replace('class Chassis {', 'class Chassis {\n  readonly unused = numbers();'),
  );
  edit('components/tuning/index.ts', (text) =>
    text.replace(
      'createTuning(changes: TuningChanges = {}): Tuning {',
      "$& changes = { 'handling.grip': 11, ...changes };",
    ),
  );
  edit('assets/circuits/proving-ground.json', (text) => {
    const file = JSON.parse(text);
    file.points[2].x += 5;
    return JSON.stringify(file);
  });
  const after = look('new.replay');

  expect(after.hash).not.toBe(before.hash);
  expect(after.shown).toEqual(before.shown);
}, 120_000);
