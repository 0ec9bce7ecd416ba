import { spawn } from 'node:child_process';
import path from 'node:path';

const ROOT = path.join(import.meta.dirname, '../../..');

/** Runs a script that serves the game, on a free port. Colyseus allows one server in a process. */
export async function startServer(args = [], script = 'tests/support/rooms/serve.ts') {
  const command = ['--expose-gc', '--import', 'tsx', script, '--port', '0', ...args];
  const child = spawn(process.execPath, command, {
    // Playwright forces colour, and Node would complain of being told both.
    env: { ...process.env, NO_COLOR: undefined },
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const server = { child, url: '', said: '', complaints: '', stop: () => void child.kill() };
  child.stderr.on('data', (text) => (server.complaints += text));
  await new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error(`The server has ended: ${server.complaints}`)));
    child.stdout.on('data', (text) => (server.said += text).includes('Ctrl+C') && resolve(null));
  });
  server.url = /http:\S+/.exec(server.said)[0].replace('localhost', '127.0.0.1');
  return server;
}
