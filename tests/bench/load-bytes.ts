// Every file that a first visit asks the server for, through the main menu to GO.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { openGame, pumpUntil, startSound } from '../e2e/support/game';
import { inBrowser, press } from './in-browser';
import { atMost, judge } from './judge';

const MOST_KILOBYTES = 400;
/** The first script gives a head start only while it is far smaller than the rest. */
const FIRST_SCRIPT = { name: /^\/assets\/index-.*\.js$/, target: atMost(50) };
/** A browser with a window fetches these for itself. */
const ICONS = ['/manifest.webmanifest', '/icons/icon-192.png', '/icons/icon-512.png'];

export const run = () =>
  inBrowser(async ({ server, folder, newPage }) => {
    const files = new Set(ICONS);
    server.prependListener('request', ({ url }) => {
      files.add(url.split('?')[0].replace(/\/$/, '/index.html'));
    });
    const page = await newPage();
    await openGame(page);
    await press(page, /Race now/);
    await pumpUntil(page, 'racing');
    await startSound(page);

    const rows = [...files]
      .map((file) => [file, gzipSync(readFileSync(path.join(folder, file))).length / 1000])
      .map(([file, size]) => [
        file,
        size,
        FIRST_SCRIPT.name.test(file) ? FIRST_SCRIPT.target : null,
      ])
      .sort((a, b) => b[1] - a[1]);
    const total = rows.reduce((sum, [, kilobytes]) => sum + kilobytes, 0);
    return judge('kB, gzip', [...rows, ['First visit to GO', total, atMost(MOST_KILOBYTES)]], 1);
  });
