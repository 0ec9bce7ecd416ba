// Installs the game outside the checkout, from `npm pack`, and tries its command there.
// With --git, it installs the last commit from a git address instead.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { runSim } from '../../src/cli/sim';
import { joinRoom, until } from '../support/rooms/player';

const root = path.join(import.meta.dirname, '../..');
const home = mkdtempSync(path.join(tmpdir(), 'late-apex-package-'));
const command = path.join(home, 'node_modules/.bin/late-apex');

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });
const lateApex = (...args) => spawnSync(command, args, { cwd: home, encoding: 'utf8' });

function json(...args) {
  const { status, stdout, stderr } = lateApex(...args, '--json');
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

function install() {
  const packed = () => JSON.parse(npm(root, 'pack', '--json', '--pack-destination', home))[0];
  const source = process.argv.includes('--git')
    ? `git+${pathToFileURL(root)}`
    : path.join(home, packed().filename);
  writeFileSync(path.join(home, 'package.json'), '{ "private": true }');
  npm(home, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

async function trySim() {
  const race = ['--cars', '3', '--laps', '1'];
  const { hash } = JSON.parse(await runSim([...race, '--json']));
  assert.equal(json('sim', ...race, '--record', 'race.replay').hash, hash);
  assert.equal(json('sim', 'race.replay').hash, hash);
  const older = path.join(import.meta.dirname, '../fixtures/12c7966/replay-by-keys.replay');
  assert.equal(json('sim', older).hash, '2c374943');
}

function tryCircuit() {
  assert.equal(json('circuit').length, BUILT_IN_IDS.length);
  const { centreLine, lengthMetres } = json('circuit', 'proving-ground');
  writeFileSync(path.join(home, 'lap.csv'), ['x,y', ...centreLine].join('\n'));
  assert.ok(Math.abs(json('circuit', 'lap.csv').lengthMetres / lengthMetres - 1) < 0.02);
}

function tryMistakes() {
  assert.match(lateApex('--help').stdout, /late-apex sim/);
  for (const args of [['race'], ['--port', 'x'], ['sim', '--cars', '0'], ['circuit', 'nowhere']]) {
    const { status, stderr } = lateApex(...args);
    assert.equal(status, 2, stderr);
    assert.match(stderr, /^.+\n$/);
  }
}

/** A generated circuit is built in a process of its own, from another file of the bundle. */
async function tryRoom(address) {
  const host = await joinRoom(address, null, 'Ana');
  const guest = await joinRoom(address, host.code, 'Bo');
  try {
    host.guest.chooseCircuit({ id: 'random-1' });
    host.guest.ask({ kind: 'start' });
    await until(() => host.guest.running && guest.guest.running);
    for (const it of [host, guest]) it.guest.race.advance(0, () => 0);
    await until(() => guest.guest.race.confirmed.now > -200);
    assert.deepEqual([guest.guest.race.circuit.id, guest.guest.race.repairs], ['random-1', 0]);
  } finally {
    for (const { connection } of [host, guest]) connection.leave();
  }
}

async function tryServing() {
  const server = spawn(command, ['--port', '0'], {
    cwd: home,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [said] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [address] = /http:\S+/.exec(said);
    const get = async (file) => {
      const response = await fetch(new URL(file, address));
      assert.equal(response.status, 200, file);
      return response.text();
    };
    assert.match(await get('./'), /<title>Late Apex/);
    assert.match(await get('licences.txt'), /SIL Open Font License/);
    // The service worker lists every file of the game.
    const files = [...(await get('sw.js')).matchAll(/url"?: ?["`]([^"`]+)/g)];
    assert.ok(files.length > 10);
    for (const [, file] of files) await get(file);
    await tryRoom(address.replace('localhost', '127.0.0.1'));
  } finally {
    server.kill();
  }
}

try {
  for (const step of [install, trySim, tryCircuit, tryMistakes, tryServing]) {
    await step();
    console.log(`ok ${step.name}`);
  }
} finally {
  rmSync(home, { recursive: true });
}
