import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { checkOutEarlier } from '../bench/against';

function build(cwd) {
  execSync('npm run -s build -- --logLevel warn', { cwd, stdio: 'inherit' });
  return path.join(cwd, 'dist');
}

/** Builds the release once, and this checkout unless DIST names a build to use. */
export default function globalSetup() {
  const earlier = checkOutEarlier();
  if (!existsSync(path.join(earlier, 'dist/sw.js'))) build(earlier);
  process.env.EARLIER_DIST = path.join(earlier, 'dist');
  process.env.DIST ??= build(path.join(import.meta.dirname, '../..'));
}
