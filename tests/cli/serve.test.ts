import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { licenceNotices } from '../../src/cli/build/licences';
import { isStale } from '../../src/cli/build/refresh';
import { runServe } from '../../src/cli/serve';
import { listen } from '../../src/server/listen';
import { createSiteServer } from '../../src/server/site';
import manifest from '../../package.json';

const folder = mkdtempSync(path.join(tmpdir(), 'late-apex-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content = '') {
  mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const site = path.dirname(file('site/index.html', 'the page'));

function serve(ports = [0]) {
  const server = createSiteServer(site);
  onTestFinished(() => server.close().closeAllConnections());
  return listen(server, '127.0.0.1', ports);
}

test('a busy port is passed over, unless it was asked for', async () => {
  const busy = await serve();
  expect(await serve([busy, 0])).not.toBe(busy);
  await expect(runServe(['--port', String(busy)], { site })).rejects.toRefuse(/port is in use/);
});

test.each([
  [['--port', '65536'], '--port must be'],
  [['--port=-1'], '--port must be'],
  [['--host=phone'], '--host takes an IP address'],
  [['--rooms', '0'], '--rooms must be'],
  [['--origin', '*'], '--origin takes'],
  [['--redis', 'localhost'], '--redis takes'],
  [['--peer-address', 'phone'], '--peer-address must be'],
  [['extra'], 'Unexpected argument'],
  [['--open'], 'no option --open'],
])('%j is refused before anything is built', async (args, cause) => {
  const refusal = runServe(args, { site }, () => expect.unreachable());
  await expect(refusal).rejects.toThrow(BadInput);
  await expect(refusal).rejects.toRefuse(cause);
});

test('a build is stale if it is missing, or a source has changed or gone since', () => {
  const [source, product] = [file('src/deep/a.ts'), file('built.js')];
  const sources = [path.join(folder, 'src')];
  const age = () => {
    for (const it of [source, path.dirname(source), ...sources]) utimesSync(it, 1, 1);
    utimesSync(product, 2, 2);
    expect(isStale(product, sources)).toBe(false);
  };
  for (const change of [() => file('src/deep/a.ts', 'new'), () => rmSync(source)]) {
    age();
    change();
    expect(isStale(product, sources)).toBe(true);
  }
  expect(isStale(path.join(folder, 'missing.js'), [])).toBe(true);
});

test('the notices cover every dependency, theirs, the font and the service worker', () => {
  const notices = licenceNotices(path.join(import.meta.dirname, '../..'));
  for (const name of [...Object.keys(manifest.dependencies), 'eventemitter3', 'workbox-core']) {
    expect(notices).toContain(`\n${name} `);
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});
