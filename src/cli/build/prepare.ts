// npm runs this before it packs the project, and when it installs it from a git address.

import { refresh } from './refresh';

// `npm ci` in a checkout is on its way to the tests, which need no build.
if (process.env.npm_command !== 'ci') {
  await refresh('site');
  await refresh('command');
}
