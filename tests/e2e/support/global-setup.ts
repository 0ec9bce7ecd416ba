import { execSync } from 'node:child_process';
import path from 'node:path';
import { serveBuild } from './serve';

/** Builds the game, unless DIST names a build to use, and serves it for the whole run. */
export default async function globalSetup() {
  const root = path.join(import.meta.dirname, '../../..');
  if (!process.env.DIST)
    execSync('npm run -s build -- --logLevel warn', { cwd: root, stdio: 'inherit' });
  const server = await serveBuild(process.env.DIST ?? path.join(root, 'dist'));
  process.env.GAME_URL = server.url;
  return server.close;
}
