// Races in Firefox and WebKit, and compares the hashes with Node's. The page drives itself and posts
// its report, so no driver is needed. Usage: npm run test:browsers [-- firefox|webkit]
// On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import { refresh } from '../../src/cli/build/refresh';
import { listen } from '../../src/server/listen';
import { runSim } from '../../src/cli/sim';

/** Long enough for a difference in the last bit of a sine to show, and over a bridge. */
const RACE = { circuit: 'scorpion-pass', cars: '12', laps: '4', seed: '5' };
const WET = path.join(import.meta.dirname, '../scenarios/wet-rewinds.json');
const PATIENCE_MILLISECONDS = 300_000;
/** A blank canvas has one. */
const LEAST_COLOURS = 100;

function findMiniBrowser() {
  const within = (folder) => readdirSync(folder).map((name) => path.join(folder, name));
  const folders = within('/usr/lib').filter((it) => it.endsWith('-linux-gnu'));
  const places = folders.flatMap(within).map((folder) => path.join(folder, 'MiniBrowser'));
  return places.find((file) => existsSync(file)) ?? 'MiniBrowser';
}

/** Each is given our server as its proxy, which refuses whatever it would fetch for itself. */
const BROWSERS = {
  firefox(url, home) {
    const proxy = { type: 1, http: url.hostname, ssl: url.hostname, failover_direct: false };
    Object.assign(proxy, { http_port: Number(url.port), ssl_port: Number(url.port) });
    const preferences = [
      ...Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value]),
      ['network.proxy.allow_bypass', false],
      ['network.captive-portal-service.enabled', false],
      ['network.connectivity-service.enabled', false],
      ['network.dns.disablePrefetch', true],
      ['datareporting.policy.dataSubmissionEnabled', false],
      ['browser.aboutwelcome.enabled', false],
      ['browser.preonboarding.enabled', false],
    ];
    const lines = preferences.map((it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`);
    writeFileSync(path.join(home, 'user.js'), lines.join('\n'));
    return [process.env.FIREFOX ?? 'firefox-esr', '--no-remote', '--profile', home, url.href];
  },
  webkit: (url) => [
    process.env.WEBKIT ?? findMiniBrowser(),
    `--proxy=${url.origin}`,
    `--ignore-host=${url.hostname}`,
    url.href,
  ],
};

/** The build, with two scripts ahead of its own. It emits each report that is posted to it. */
function createHarness(folder) {
  const read = (...parts) => readFileSync(path.join(...parts), 'utf8');
  const script = ['../e2e/support/frames.js', 'browsers-page.js']
    .map((file) => read(import.meta.dirname, file))
    .join('\n');
  const page = read(folder, 'index.html').replace('<script', '<script src="smoke.js"></script>$&');
  const own = {
    '/': ['text/html', page],
    '/smoke.js': ['text/javascript', script],
    '/scenario.json': ['application/json', read(WET)],
  };
  const files = sirv(folder, { dev: true });
  const server = createServer(async (request, response) => {
    const [route] = request.url.split('?');
    if (route === '/report') return (server.emit('report', await json(request)), response.end());
    if (!route.startsWith('/')) return response.writeHead(403).end();
    if (!own[route]) return files(request, response);
    response.writeHead(200, { 'Content-Type': own[route][0] }).end(own[route][1]);
  });
  return server;
}

async function raceIn(name, server, url) {
  const home = mkdtempSync(path.join(tmpdir(), 'late-apex-browser-'));
  // Neither has WebGL without a display. A group of its own lets us end the display with it.
  const browser = spawn('xvfb-run', ['-a', ...BROWSERS[name](url, home)], {
    env: { ...process.env, HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  let said = '';
  browser.stderr.on('data', (text) => (said += text));
  const ended = once(browser, 'close').then(() => [{ error: `It ended early. ${said}` }]);
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    return (await Promise.race([once(server, 'report', { signal }), ended]))[0];
  } catch (error) {
    return { error: `${error.message} ${said}` };
  } finally {
    if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
    await ended.catch(() => undefined);
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
if (!names.every((name) => Object.hasOwn(BROWSERS, name))) {
  console.error(`The browsers are ${Object.keys(BROWSERS).join(' and ')}.`);
  process.exit(2);
}
if (!process.env.DIST) await refresh('site');
const server = createHarness(process.env.DIST ?? path.join(import.meta.dirname, '../../dist'));
const query = `${new URLSearchParams(RACE)}&autopilot&inspect&resolution=0.5`;
const url = new URL(`http://127.0.0.1:${await listen(server, '127.0.0.1', [0])}/?${query}`);
const options = Object.entries(RACE).map(([name, value]) => `--${name}=${value}`);
const inNode = JSON.parse(await runSim([...options, '--json']));
console.log(`node: hash ${inNode.hash} after ${inNode.raceSeconds.toFixed(2)} s`);
const wetInNode = JSON.parse(await runSim([WET, '--json']));
const { actions } = JSON.parse(readFileSync(WET, 'utf8'));
const rewinds = actions.filter((action) => action.do === 'rewind').length;
console.log(`node, in rain with ${rewinds} rewinds: hash ${wetInNode.hash}`);

for (const name of names) {
  const report = await raceIn(name, server, url);
  const { hash, colours, heading, wet } = report;
  const passed =
    hash === inNode.hash &&
    heading === 'Results' &&
    wet.hash === wetInNode.hash &&
    wet.rewinds === rewinds &&
    Math.min(colours, wet.colours) >= LEAST_COLOURS;
  console.log(`${name}: ${passed ? 'passed' : 'FAILED'} ${JSON.stringify(report)}`);
  if (!passed) process.exitCode = 1;
}
server.close().closeAllConnections();
