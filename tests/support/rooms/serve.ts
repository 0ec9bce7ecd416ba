// Serves rooms as `npm start` does, with no build. It answers its parent with what it has used.

import path from 'node:path';
import { print } from '../../../src/cli/print';
import { runServe } from '../../../src/cli/serve';

const root = path.join(import.meta.dirname, '../../..');
const places = {
  site: path.join(import.meta.dirname, 'site'),
  builder: path.join(root, 'src/cli/build-circuit.ts'),
};

await print(() => runServe(process.argv.slice(2), places));
if (process.exitCode) process.exit();

process.on('disconnect', () => process.exit());
process.on('message', ({ collect }) => {
  // The second frees the buffers that the first has only found.
  if (collect) for (let i = 0; i < 2; i++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  process.send({
    kernel: system / 1e6,
    seconds: (user + system) / 1e6,
    bytes: heapUsed + arrayBuffers,
    rss,
  });
});
