import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { awaitMigration } from '../race/replay/migration/replies';

/** As text, since a worker thread has neither the bundler nor the loader that run this file. */
const SCRIPT = `
  const { parentPort, workerData: { module, bytes } } = require('node:worker_threads');
  import(module).then(({ migrate }) => migrate(bytes, (reply) => parentPort.postMessage(reply)));
`;

/** Turns a version 1 replay into version 2. */
export function migrateInThread(bytes: Uint8Array): Promise<Uint8Array> {
  // package.json names it, so that a checkout and the installed command both find it.
  const module = pathToFileURL(createRequire(import.meta.url).resolve('#replay-version-1')).href;
  const worker = new Worker(SCRIPT, { eval: true, execArgv: [], workerData: { module, bytes } });
  return awaitMigration((hear, fail) => worker.on('message', hear).on('error', fail));
}
